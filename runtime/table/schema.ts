// What a decoded table must look like before a solver may trust its shape. Whether its codes are
// *right* is a question for the generator's `verifyTable`.

import { factorial, MAX_PIECES } from '../spaces/cantor.ts'
import type { Puzzle, Table } from '../types.ts'
import { codesLength, MAX_HARDEST, MAX_MOVES } from './format.ts'

/** Answers are split at white space and printed as they are, so a name may hide nothing. */
export function isMoveName(name: unknown): name is string {
  return typeof name === 'string' && /^[^\s\p{Cc}\p{Cs}\p{Bidi_Control}]{1,255}$/u.test(name)
}

/** The name of the first field that breaks the format, if any does. */
export function malformedField({ puzzle, layout, depthCounts, hardest, codes }: Table): string | undefined {
  if (!isPuzzle(puzzle)) return 'puzzle'
  if (layout !== 'linked' && layout !== 'packed') return 'layout'
  const states = factorial(puzzle.pieces)
  const counted = isList(depthCounts, states, (count) => isBetween(count, 1, states))
  if (!counted || depthCounts.reduce((sum, count) => sum + count) > states) return 'depthCounts'
  const isStateText = (state: unknown) => typeof state === 'string' && /^[\d,]{2,26}$/.test(state)
  if (!isList(hardest, MAX_HARDEST, isStateText)) return 'hardest'
  if (!(codes instanceof Uint8Array) || codes.length !== codesLength(puzzle, layout)) return 'codes'
  return undefined
}

function isPuzzle({ name, pieces, moves, grid }: Puzzle): boolean {
  return (
    isBetween(pieces, 2, MAX_PIECES) &&
    (name === undefined || typeof name === 'string') &&
    isList(moves, MAX_MOVES, (move) => isMoveName(move.name) && isGrid([move.state], pieces)) &&
    new Set(moves.map((move) => move.name)).size === moves.length &&
    (grid === undefined || isGrid(grid, pieces))
  )
}

/** Whether the rows hold each of `pieces` numbers once, counted from `first`. */
export function isGrid(rows: readonly (readonly number[])[], pieces: number, first = 1): boolean {
  const isRow = (row: readonly number[]) =>
    isList(row, pieces, (n) => isBetween(n, first, first + pieces - 1))
  return isList(rows, pieces, isRow) && rows.flat().length === pieces && new Set(rows.flat()).size === pieces
}

function isList<Item>(list: readonly Item[], maxLength: number, isItem: (item: Item) => boolean): boolean {
  return Array.isArray(list) && isBetween(list.length, 1, maxLength) && list.every(isItem)
}

export function isBetween(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max
}
