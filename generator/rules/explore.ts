// Runs the rules, once on each state that the starts reach. States and moves are numbered as they are met.
import { describe, tooLarge } from '../../runtime/error.ts'
import { MAX_MOVES } from '../../runtime/table/format.ts'
import { grouped } from '../numbers.ts'
import { badDefinition, within } from '../puzzle/fault.ts'
import { checkMoveNames } from '../puzzle/names.ts'
import { type Register, withRoom } from './growing.ts'
import type { PuzzleRules } from './rules.ts'
import { createNumbering, endless } from './states.ts'

export const MAX_STATES = 5_000_000
const MAX_ARCS = 100_000_000
/** How many states are taken together, and go by between two looks at the clock. */
const BATCH = 64

// An arc is one integer, with its move above its target, so that arcs sort by move.
const TARGET_BITS = 23
export const arcOf = (move: number, target: number) => (move << TARGET_BITS) | target
export const moveOf = (arc: number) => arc >> TARGET_BITS
export const targetOf = (arc: number) => arc & ((1 << TARGET_BITS) - 1)

export interface Explored {
  /** In UTF-8, each with a closing zero. */
  readonly states: Register
  readonly solved: number[]
  readonly names: string[]
  /** For each state, where its arcs begin. */
  readonly firsts: Int32Array
  readonly arcs: Int32Array
}

export async function explore(
  rules: PuzzleRules,
  maxStates: number,
  giveWay: () => Promise<void>,
): Promise<Explored> {
  const { states, numberEach, textOf } = createNumbering(maxStates)
  const moves = new Map<string, number>()
  const solved: number[] = []
  let [firsts, arcs] = [new Int32Array(1), new Int32Array(0)]
  const placeOf = (name: string, from: string) => `move ${describe(name)} from ${describe(from)}`

  function placeOfArc(arc: number): string {
    const from = firsts.findIndex((first) => first > arc) - 1
    return placeOf([...moves.keys()][moveOf(arcs[arc])], textOf(from))
  }

  function addMove(name: string, from: string): number {
    if (moves.size === MAX_MOVES) {
      const advice = 'name a move by its place on the board, or its kind'
      throw tooLarge(
        `${placeOf(name, from)}: got ${MAX_MOVES + 1} names, expected at most ${MAX_MOVES}: ${advice}`,
      )
    }
    within(`next(${describe(from)})`, () => checkMoveNames([...moves.keys(), name]))
    return moves.set(name, moves.size).size - 1
  }

  /** Runs the rules on a batch of states, from this one on. Returns the next. */
  function expand(number: number): number {
    const first = firsts[number]
    const targets: string[] = []
    const end = Math.min(number + BATCH, states.size)
    firsts = withRoom(firsts, end + 1)
    arcs = withRoom(arcs, first + BATCH * MAX_MOVES)
    for (; number < end; number++) {
      const from = textOf(number)
      if (rules.isSolved(from)) solved.push(number)
      const next = rules.next(from)
      for (const name in next) {
        arcs[first + targets.length] = arcOf(moves.get(name) ?? addMove(name, from), 0)
        targets.push(next[name] as string)
      }
      firsts[number + 1] = first + targets.length
    }
    if (firsts[end] > MAX_ARCS) throw endless(placeOfArc(MAX_ARCS), 'more moves between states', MAX_ARCS)
    const numbers = numberEach(targets, (at) => placeOfArc(first + at))
    for (let at = 0; at < targets.length; at++) arcs[first + at] |= numbers[at]
    return end
  }

  for (const start of rules.starts) numberEach([start], () => '"starts"')
  for (let number = 0, paused = 0; number < states.size; number = expand(number)) {
    if (number < paused + BATCH) continue
    paused = number
    await giveWay()
  }
  const reached = `the ${grouped(states.size)} that the starts reach, from ${describe(textOf(0))} to ${describe(textOf(states.size - 1))}`
  if (!solved.length)
    throw badDefinition(`got no solved state among ${reached}, expected one: check isSolved`)
  if (!moves.size) throw badDefinition(`got no move in any state of ${reached}, expected one: check next`)
  return { states, solved, names: [...moves.keys()], firsts, arcs }
}
