// A puzzle written as code. It is the user's, so each thing that it hands back is checked.
import { describe, printable } from '../../runtime/error.ts'
import { checkKeysAndName } from '../puzzle/definition.ts'
import { badDefinition } from '../puzzle/fault.ts'

export interface PuzzleRules {
  name?: string
  /** The table lists every state that these reach. A state is one line of text. */
  starts: readonly string[]
  /** The moves that are legal in a state: for the name of each, the state that it leads to. Leave out the others. */
  next(state: string): Readonly<Partial<Record<string, string>>>
  isSolved(state: string): boolean
}

const KEYS = ['name', 'starts', 'next', 'isSolved']

/** Whether it is meant as rules, even if it is faulty. */
export function isRules(puzzle: unknown): puzzle is PuzzleRules {
  return Object(puzzle) === puzzle && KEYS.slice(1).some((key) => key in (puzzle as object))
}

/** The same rules, which throw a ShortlexError where they fail. */
export function checkedRules(rules: PuzzleRules): PuzzleRules {
  checkKeys(rules)
  const call = <Name extends 'next' | 'isSolved'>(name: Name, state: string) => {
    try {
      return rules[name](state) as ReturnType<PuzzleRules[Name]>
    } catch (cause) {
      const thrown = printable(cause instanceof Error ? `${cause}` : describe(cause))
      throw Object.assign(badDefinition(`${name}(${describe(state)}) threw ${thrown}`), { cause })
    }
  }
  return {
    starts: rules.starts,
    next(state) {
      const moves = call('next', state)
      // A Map or a promise has no keys, and would pass for a dead end.
      if (Object.prototype.toString.call(moves) === '[object Object]') return moves
      const expected = 'a plain object of names and states, or {} at a dead end'
      throw badDefinition(`next(${describe(state)}): got ${kindOf(moves)}, expected ${expected}`)
    },
    isSolved(state) {
      const answer = call('isSolved', state)
      if (typeof answer === 'boolean') return answer
      throw badDefinition(`isSolved(${describe(state)}): got ${kindOf(answer)}, expected true or false`)
    },
  }
}

function checkKeys(rules: PuzzleRules): void {
  checkKeysAndName(rules, KEYS)
  for (const key of ['next', 'isSolved'] as const) {
    if (typeof rules[key] === 'function') continue
    throw badDefinition(`got ${describe(rules[key])} for "${key}", expected a function: rules are JavaScript`)
  }
  const { starts } = rules
  if (!Array.isArray(starts) || !starts.length) {
    const got = Array.isArray(starts) ? 'no states' : kindOf(starts)
    throw badDefinition(`got ${got} for "starts", expected an array of at least one state`)
  }
}

/** Names a promise or a Map, which `describe` would call an object. */
export function kindOf(value: unknown): string {
  const tag = (value as Map<unknown, unknown> | undefined)?.[Symbol.toStringTag]
  return tag ? `a ${tag}` : describe(value)
}
