// Another solver's puzzle, in the one form that both readers give, and the checks that they share.

import { isBetween } from '../../../runtime/arguments.ts'
import { describe, type ErrorCode, ShortlexError } from '../../../runtime/error.ts'

export interface ForeignPuzzle {
  name?: string
  sets: Sets
  solved: Parts
  moves: Map<string, Parts | Sequence>
}

/** By name, in the order of the file. */
export type Sets = Map<string, PieceSet>

export interface PieceSet {
  size: number
  twists: number
}

/** A state or a move. A set that is left out is in order and untwisted. */
export type Parts = Map<PieceSet, Part>

/** For each position of a set, the piece that comes there, counted from 0, and its twist. */
export interface Part {
  pieces: number[]
  twists: number[]
}

/** A move that is made of others. An alias is only another name, and adds nothing to search with. */
export interface Sequence {
  where: string
  tokens: string[]
  isAlias: boolean
}

/** In a solved state, the twist of a piece that looks the same however it sits. */
export const HIDDEN = -1

/** `where` is a line or a key. */
export function fault(where: string, got: string, expected: string, code: ErrorCode = 'BAD_DEFINITION') {
  return new ShortlexError(code, `${where}: got ${got}, expected ${expected}`)
}

export function addSet(sets: Sets, where: string, name: unknown, size: unknown, twists: unknown): void {
  if (typeof name !== 'string' || sets.has(name)) {
    throw fault(where, describe(name), 'a new name for the set')
  }
  if (!isBetween(size, 1, Infinity) || !isBetween(twists, 1, Infinity)) {
    throw fault(where, `${describe(size)} pieces of ${describe(twists)} twists`, 'two numbers from 1 up')
  }
  sets.set(name, { size, twists })
}

export function findSet(sets: Sets, where: string, name: string): PieceSet {
  const set = sets.get(name)
  if (!set) throw fault(where, describe(name), `one of the sets ${describe([...sets.keys()].join(', '))}`)
  return set
}

/** A number for each position of the set. */
export function readRow(where: string, row: unknown, { size }: PieceSet, min: number, max: number): number[] {
  if (!Array.isArray(row) || row.length !== size) {
    throw fault(where, Array.isArray(row) ? `${row.length} numbers` : describe(row), `${size} numbers`)
  }
  for (const value of row) {
    if (!isBetween(value, min, max)) throw fault(where, describe(value), `a number from ${min} to ${max}`)
  }
  return row
}

/** The pieces of a move, or of a solved state, where they may repeat. The file counts them from `first`. */
export function readPieces(where: string, row: unknown, set: PieceSet, first: number, isMove: boolean) {
  const pieces = readRow(where, row, set, first, first + (isMove ? set.size : Math.max(set.size, 255)) - 1)
  const seen = new Set<number>()
  for (const piece of pieces) {
    if (isMove && seen.has(piece)) throw fault(where, `${piece} twice`, 'a permutation')
    seen.add(piece)
  }
  return pieces.map((piece) => piece - first)
}
