// The three ways to write a move: as a state, as an array, or as cycles.
import { describe } from '../../runtime/error.ts'
import type { Shape } from '../../runtime/text/state.ts'
import { createCutter, rowsOf, skipSeparators } from '../../runtime/text/words.ts'
import type { Move } from '../../runtime/types.ts'
import { badDefinition } from './fault.ts'

export type WrittenMove = string | readonly (number | string)[]
export type Entry = [name: string, move: WrittenMove]

/** Up to here, every position's number is one digit. */
export const MAX_RUN_TOGETHER = 9

/** What the solved state becomes, counted from 1. */
export function readWrittenMove(move: WrittenMove, shape: Shape): Omit<Move, 'name'> {
  if (isCycles(move)) return { state: readCycles(move, shape.pieces) }
  if (countsFromZero(move)) return { state: readFromZero(move) }
  const words = typeof move === 'string' ? cutWhole(move, shape, shape.pieces <= MAX_RUN_TOGETHER) : [...move]
  const waysAt = (position: number) => shape.twists?.[position] ?? 1
  const state: number[] = []
  const twists = words.map((word, position) => {
    const { label, twist } = splitTwist(word, waysAt(position))
    const source = /^\d+$/.test(label) ? +label : -1
    if (source < 1 || source > shape.pieces) {
      throw notPermutation(`got piece ${source < 0 ? describe(word) : source}, expected 1 to ${shape.pieces}`)
    }
    if (state.includes(source)) throw notPermutation(`got piece ${source} twice, expected each piece once`)
    state.push(source)
    return twist
  })
  return twists.some(Boolean) ? { state, twists } : { state }
}

/** Takes `5+2` or `-5` apart, at a position where a piece can sit in so many ways. */
export function splitTwist(word: unknown, ways: number): { label: string; twist: number } {
  const text = typeof word === 'string' || typeof word === 'number' ? `${word}` : ''
  const [, minus, label = text, plus] = /^(-)?([^-+]+)(?:\+(\d+))?$/.exec(text) ?? []
  if (minus && (ways !== 2 || plus)) {
    throw badDefinition(`got ${describe(word)}, expected a minus only by itself, and where "twists" is 2`)
  }
  const twist = minus ? 1 : +(plus ?? 0)
  if (twist >= ways) {
    throw badDefinition(
      `got ${describe(word)}, expected a twist below ${ways}, or more "twists" at its position`,
    )
  }
  return { label, twist }
}

/** The pieces of a text that holds one state and nothing else. */
export function cutWhole(state: string, shape: Shape, isTerse: boolean): string[] {
  const text = state.trim()
  const { pieces, end, fault } = createCutter(
    shape.pieces,
    rowsOf(shape),
    isTerse,
  )(text, skipSeparators(text, 0))
  const miscount = pieces.length !== shape.pieces ? `${pieces.length} pieces` : end < text.length && 'more'
  if (fault || miscount) {
    throw badDefinition(
      `got ${fault ?? miscount} in ${describe(text)}, expected ${shape.pieces} pieces on one line`,
    )
  }
  return pieces
}

/** How many pieces a move lists, or undefined for cycles, which leave out those that stay. */
export function piecesIn(move: WrittenMove): number | undefined {
  if (typeof move !== 'string') return move.length
  if (isCycles(move)) return undefined
  const words = move.replace(/\+\d+/g, '').match(/\d+/g) ?? []
  const digits = words.join('').length
  return digits <= MAX_RUN_TOGETHER || words.length === 1 ? digits : words.length
}

/** The highest position that some cycles name. */
export function highestPosition(moves: WrittenMove[]): number {
  return (moves.join().match(/\d+/g) ?? []).reduce((highest, position) => Math.max(highest, +position), 0)
}

export function countsFromZero(move: WrittenMove): move is readonly number[] {
  return typeof move !== 'string' && move.includes(0)
}

function notPermutation(message: string) {
  return badDefinition(`not a permutation: ${message}`)
}

function isCycles(move: WrittenMove): move is `${string}(${string}` {
  return typeof move === 'string' && move.includes('(')
}

function readFromZero(move: readonly number[]): number[] {
  if (move.some((piece) => piece < 0 || Object.is(piece, -0))) {
    throw badDefinition('got a minus in an array that counts from 0, expected signed pieces to count from 1')
  }
  const missing = move.findIndex((_, piece) => !move.includes(piece))
  if (missing < 0) return move.map((piece) => piece + 1)
  throw notPermutation(`got an array with no ${missing}, expected 0 to ${move.length - 1} once each`)
}

function readCycles(text: string, pieces: number): number[] {
  const cycle = /\(([\d\s,]*)\)/g
  if (/[^\s,]/.test(text.replace(cycle, ''))) {
    throw notPermutation(`got ${describe(text)}, expected cycles such as "(1 2 3)(4 5)", with no twists`)
  }
  const cycles = Array.from(text.matchAll(cycle), ([, inside]) => inside.match(/\d+/g)?.map(Number) ?? [])
  const state = Array.from({ length: pieces }, (_, piece) => piece + 1)
  const used = new Set<number>()
  for (const positions of cycles) {
    positions.forEach((position, index) => {
      if (position < 1 || position > pieces) {
        throw notPermutation(
          `got position ${position}, expected 1 to ${pieces}, with spaces or commas between`,
        )
      }
      if (used.has(position)) {
        throw notPermutation(`got position ${position} twice, expected cycles that do not overlap`)
      }
      used.add(position)
      state[positions[(index + 1) % positions.length] - 1] = position
    })
  }
  // A cycle of one position does nothing, so its digits may well have been meant apart.
  for (const [position, other] of cycles) {
    const digits = [...`${position}`].map(Number)
    const areFree =
      new Set(digits).size === digits.length && digits.every((digit) => digit && !used.has(digit))
    if (other === undefined && position > 9 && areFree) {
      const spaced = `"(${digits.join(' ')})"`
      throw notPermutation(
        `got "(${position})", expected ${spaced} for a cycle, or nothing if position ${position} stays`,
      )
    }
  }
  return state
}
