// Works out the moves that are made of others:
//
//   sequence = (NAME | "(" sequence ")" | "[" sequence ("," | ":") sequence "]")*
//
// A name or a closing bracket may carry an amount, such as 2 or 3'. [A, B] is A B A' B', and [A: B] is A B A'.
import { describe } from '../../../runtime/error.ts'
import { compose, invert, type Permutation } from '../../../runtime/permutation.ts'
import { type ForeignPuzzle, fault, type Sequence } from './foreign.ts'
import type { Points } from './points.ts'

/** A move of the file, so many times over. A negative amount is the inverse. */
export interface Power {
  base: string
  amount: number
}

// A few lines can stand for 2^100 moves, or nest until the stack ends.
const MAX_STEPS = 100_000
const MAX_NESTING = 100
const MAX_SUFFIX = 12

/** Names may end in digits themselves, so the longest one wins. */
export function findPower(moves: ForeignPuzzle['moves'], word: string): Power | undefined {
  for (let cut = word.length; cut >= Math.max(word.length - MAX_SUFFIX, 0); cut--) {
    const base = word.slice(0, cut)
    const suffix = word.slice(cut)
    if (moves.has(base) && /^\d*'?$/.test(suffix)) return { base, amount: readAmount(suffix) }
  }
  return undefined
}

/** Gives the function from a power to its permutation. All its calls share one allowance of steps. */
export function evaluator(moves: ForeignPuzzle['moves'], points: Points): (power: Power) => Permutation {
  const identity = points.read(new Map())
  const known = new Map<string, Permutation>()
  const open = new Set<Sequence>()
  let steps = 0
  let nesting = 0

  function evaluate({ base, amount }: Power, where = `move ${describe(base)}`): Permutation {
    const move = moves.get(base) ?? new Map()
    if (!(move instanceof Map)) return repeat(expand(move), amount, where)
    const permutation = known.get(base) ?? points.read(move)
    known.set(base, permutation)
    return repeat(permutation, amount, where)
  }

  function repeat(move: Permutation, amount: number, where: string): Permutation {
    const times = Math.abs(amount)
    steps += times || 1
    if (steps > MAX_STEPS) {
      throw fault(where, 'a sequence that explodes', `at most ${MAX_STEPS} moves in all`, 'TOO_LARGE')
    }
    let result = identity
    for (let done = 0; done < times; done++) result = compose(result, move)
    return amount < 0 ? invert(result) : result
  }

  function expand(sequence: Sequence): Permutation {
    const { where, tokens } = sequence
    let next = 0

    /** The product of the moves up to one of the `ends`, and that token. No `ends` means the last token. */
    function readUntil(...ends: string[]): [move: Permutation, end: string] {
      if (++nesting > MAX_NESTING) {
        throw fault(where, 'a sequence nested too deep', `at most ${MAX_NESTING} levels`, 'TOO_LARGE')
      }
      let product = identity
      while (next < tokens.length && !ends.includes(tokens[next][0])) {
        product = compose(product, readItem(tokens[next++]))
      }
      if (ends.length && next === tokens.length)
        throw fault(where, 'the end', ends.map(describe).join(' or '))
      nesting--
      return [product, tokens[next++]]
    }

    function readItem(token: string): Permutation {
      if (token === '(') {
        const [group, end] = readUntil(')')
        return repeat(group, readAmount(end.slice(1)), where)
      }
      if (token === '[') {
        const [first, mark] = readUntil(',', ':')
        const [second, end] = readUntil(']')
        const parts = [first, second, invert(first), mark === ',' ? invert(second) : identity]
        return repeat(
          parts.reduce((product, part) => compose(product, part)),
          readAmount(end.slice(1)),
          where,
        )
      }
      const power = findPower(moves, token)
      if (!power) throw fault(where, describe(token), 'a move of the file')
      return evaluate(power, where)
    }

    if (open.has(sequence)) throw fault(where, 'a sequence that refers to itself', 'other moves')
    open.add(sequence)
    const [product] = readUntil()
    open.delete(sequence)
    return product
  }

  return evaluate
}

function readAmount(suffix: string): number {
  return Number(suffix.replace("'", '') || 1) * (suffix.endsWith("'") ? -1 : 1)
}
