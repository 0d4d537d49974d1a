import { describe, ShortlexError } from '../error.ts'
import type { Moves, Puzzle } from '../types.ts'

/** What the command prints, and takes, in place of an answer that does not exist. */
export const NO_ANSWER = 'unreachable'

/** What stands between the names in an answer: nothing, where every name is one character. */
export function separatorOf(puzzle: Puzzle): string {
  return puzzle.moves.every(({ name }) => [...name].length === 1) ? '' : ' '
}

/** Each move's state, with the pieces counted from 0. */
export function statesOf(puzzle: Puzzle): Uint8Array[] {
  return puzzle.moves.map(({ state }) => new Uint8Array(state).map((piece) => piece - 1))
}

/** Cuts an answer into names, without asking whether the puzzle has them. */
export function splitMoves(moves: Moves, separator: string): readonly string[] {
  if (typeof moves === 'string') return moves.match(separator ? /\S+/g : /\S/gu) ?? []
  if (Array.isArray(moves)) return moves
  throw new ShortlexError('BAD_MOVE', `got ${describe(moves)}, expected a string or an array`)
}
