// Runs the rules, once on each state that the starts reach. States and moves are numbered as they are met.
import { describe, tooLarge } from '../../runtime/error.ts'
import { isStateLine } from '../../runtime/spaces/rules.ts'
import { MAX_MOVES } from '../../runtime/table/format.ts'
import { grouped } from '../numbers.ts'
import { checkNames } from '../puzzle/definition.ts'
import { badDefinition } from '../puzzle/fault.ts'
import { Register, withRoom } from './growing.ts'
import { kindOf, type PuzzleRules } from './rules.ts'

export const MAX_STATES = 5_000_000
const MAX_STATE_BYTES = 1000
const MAX_TEXT_BYTES = 500_000_000
const MAX_ARCS = 100_000_000
/** How many states go by between two looks at the clock. */
const STRETCH = 64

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
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()]
  const states = new Register()
  const moves = new Map<string, number>()
  const solved: number[] = []
  let [firsts, arcs] = [new Int32Array(1), new Int32Array(0)]
  // A text that is cut off here is still over the limit, whichever character did not fit.
  const bytes = new Uint8Array(MAX_STATE_BYTES + 5)
  /** Where the rules are, for a message. */
  let [from, name]: (string | undefined)[] = []
  const place = () => (from === undefined ? '"starts"' : `move ${describe(name)} from ${describe(from)}`)
  const endless = (got: string, most: number) =>
    tooLarge(`${place()}: got ${got}, expected at most ${grouped(most)}: check that the rules end`)

  function numberOf(state: string): number {
    if (typeof state !== 'string') {
      const advice = from !== undefined && !state ? ': leave out a move that is not legal' : ''
      throw badDefinition(`${place()}: got ${kindOf(state)}, expected a state as text${advice}`)
    }
    const { written } = encoder.encodeInto(state, bytes)
    if (written > MAX_STATE_BYTES) throw endless('a state of more bytes', MAX_STATE_BYTES)
    bytes[written] = 0
    const known = states.size
    const number = states.numberOf(bytes, written + 1)
    if (number < known) return number
    if (!isStateLine(state)) {
      throw badDefinition(`${place()}: got ${describe(state)}, expected one line of printable text`)
    }
    if (number === maxStates)
      throw endless(`${grouped(number + 1)} states with ${describe(state)}`, maxStates)
    if (states.starts[states.size] > MAX_TEXT_BYTES)
      throw endless('states of more bytes in all', MAX_TEXT_BYTES)
    return number
  }

  function addMove(name: string): number {
    if (moves.size === MAX_MOVES) {
      const advice = 'name a move by its place on the board, or its kind'
      throw tooLarge(`${place()}: got ${MAX_MOVES + 1} names, expected at most ${MAX_MOVES}: ${advice}`)
    }
    try {
      checkNames([...moves.keys(), name])
    } catch (error) {
      throw badDefinition(`next(${describe(from)}): ${(error as Error).message}`)
    }
    return moves.set(name, moves.size).size - 1
  }

  function expand(number: number): void {
    from = decoder.decode(states.bytes.subarray(states.starts[number], states.starts[number + 1] - 1))
    if (rules.isSolved(from)) solved.push(number)
    const next = rules.next(from)
    let end = firsts[number]
    arcs = withRoom(arcs, end + MAX_MOVES)
    for (const key in next) {
      name = key
      const move = moves.get(key) ?? addMove(key)
      arcs[end++] = arcOf(move, numberOf(next[key]))
    }
    if (end > MAX_ARCS) throw endless(`${grouped(end)} moves between states`, MAX_ARCS)
    firsts = withRoom(firsts, number + 2)
    firsts[number + 1] = end
  }

  for (const start of rules.starts) numberOf(start)
  for (let number = 0; number < states.size; number++) {
    if (number % STRETCH === 0) await giveWay()
    expand(number)
  }
  const reached = `the ${grouped(states.size)} that the starts reach, from ${describe(rules.starts[0])} to ${describe(from)}`
  if (!solved.length)
    throw badDefinition(`got no solved state among ${reached}, expected one: check isSolved`)
  if (!moves.size) throw badDefinition(`got no move in any state of ${reached}, expected one: check next`)
  return { states, solved, names: [...moves.keys()], firsts, arcs }
}
