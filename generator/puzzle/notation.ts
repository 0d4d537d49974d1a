// The three ways to write a move: as a state, as an array, or as cycles.
import { describe, ShortlexError } from '../../runtime/error.ts'
import { identity } from '../../runtime/spaces/cantor.ts'
import { MAX_RUN_TOGETHER, parseState, type Shape } from '../../runtime/text/state.ts'

export type Notation = string | readonly number[]

/** What the solved state becomes, counted from 1. */
export function readNotation(move: Notation, shape: Shape): number[] {
  if (isCycles(move)) return readCycles(move, shape.pieces)
  const state = countsFromZero(move) ? readFromZero(move) : parseState(move, shape, identity(shape.pieces))
  return Array.from(state, (piece) => piece + 1)
}

/** How many pieces a move lists, or undefined for cycles, which leave out those that stay. */
export function piecesIn(move: Notation): number | undefined {
  if (typeof move !== 'string') return move.length
  if (isCycles(move)) return undefined
  const digits = move.replace(/\D/g, '').length
  const words = move.match(/\d+/g)?.length ?? 0
  return digits <= MAX_RUN_TOGETHER || words === 1 ? digits : words
}

export function countsFromZero(move: Notation): move is readonly number[] {
  return typeof move !== 'string' && move.includes(0)
}

export function badDefinition(message: string): ShortlexError {
  return new ShortlexError('BAD_DEFINITION', message)
}

function isCycles(move: Notation): move is `${string}(${string}` {
  return typeof move === 'string' && move.includes('(')
}

function readFromZero(move: readonly number[]): readonly number[] {
  const missing = move.findIndex((_, piece) => !move.includes(piece))
  if (missing < 0) return move
  throw badDefinition(`got an array with no ${missing}, expected 0 to ${move.length - 1} once each`)
}

function readCycles(text: string, pieces: number): number[] {
  const cycle = /\(([\d\s,]*)\)/g
  if (/[^\s,]/.test(text.replace(cycle, ''))) {
    throw badDefinition(`got ${describe(text)}, expected cycles such as "(1 2 3)(4 5)"`)
  }
  const cycles = Array.from(text.matchAll(cycle), ([, inside]) => inside.match(/\d+/g)?.map(Number) ?? [])
  const state = Array.from(identity(pieces), (piece) => piece + 1)
  const used = new Set<number>()
  for (const positions of cycles) {
    positions.forEach((position, index) => {
      if (position < 1 || position > pieces) {
        throw badDefinition(
          `got position ${position}, expected 1 to ${pieces}, with spaces or commas between`,
        )
      }
      if (used.has(position))
        throw badDefinition(`got position ${position} twice, expected cycles that do not overlap`)
      used.add(position)
      state[positions[(index + 1) % positions.length] - 1] = position
    })
  }
  if (cycles.some((positions) => positions.join() === '12') && !used.has(1) && !used.has(2)) {
    throw badDefinition('got "(12)", expected "(1 2)" for a swap, or nothing if position 12 stays')
  }
  return state
}
