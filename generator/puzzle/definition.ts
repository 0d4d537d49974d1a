import { describe, ShortlexError } from '../../runtime/error.ts'
import { MAX_PIECES } from '../../runtime/spaces/cantor.ts'
import { MAX_MOVES } from '../../runtime/table/format.ts'
import { isBetween, isGrid, isMoveName } from '../../runtime/table/schema.ts'
import { NO_ANSWER } from '../../runtime/text/moves.ts'
import type { Shape } from '../../runtime/text/state.ts'
import type { Move, Puzzle } from '../../runtime/types.ts'
import { badDefinition, countsFromZero, type Notation, piecesIn, readNotation } from './notation.ts'

export interface PuzzleDefinition {
  name?: string
  /** Needed only where all moves are cycles. */
  pieces?: number
  /** Each move as a state (`'2314'`), an array (`[2, 3, 1, 4]`) or cycles (`'(1 3 2)'`). */
  moves: Readonly<Record<string, Notation>>
  /** The positions as they are drawn, row by row. */
  grid?: readonly (readonly number[])[]
}

type Entry = [name: string, move: Notation]

const KEYS = ['name', 'pieces', 'moves', 'grid']

/** Checks a definition and puts it in the one form that all its spellings share. */
export function readDefinition(definition: PuzzleDefinition): Puzzle {
  if (!isRecord(definition))
    throw badDefinition(`got ${describe(definition)}, expected an object with "moves"`)
  const stray = Object.keys(definition).find((key) => !KEYS.includes(key))
  if (stray !== undefined)
    throw badDefinition(`got the key ${describe(stray)}, expected one of ${KEYS.join(', ')}`)
  const { name } = definition
  if (name !== undefined && (typeof name !== 'string' || /\p{Cs}/u.test(name))) {
    throw badDefinition(`got ${describe(name)} for "name", expected text`)
  }

  const entries = listMoves(definition.moves)
  const pieces = countPieces(entries, definition.pieces)
  const fromZero = checkCounting(entries)
  const grid = definition.grid === undefined ? undefined : readGrid(definition.grid, pieces, fromZero)
  const moves = entries.map((entry) => readMove(entry, { pieces, grid }))
  return { ...(name !== undefined && { name }), pieces, moves, ...(grid && { grid }) }
}

/** UTF-8 sorts by code point; JavaScript's own comparison of strings does not. */
export function compareNames(first: string, second: string): number {
  return Buffer.compare(Buffer.from(first), Buffer.from(second))
}

function listMoves(moves: PuzzleDefinition['moves']): Entry[] {
  const entries = isRecord(moves) ? Object.entries(moves) : []
  if (!entries.length) {
    const got = isRecord(moves) || moves === undefined ? 'no moves' : `${describe(moves)} for "moves"`
    throw badDefinition(`got ${got}, expected names and moves, such as "moves": { "A": "2134" }`)
  }
  if (entries.length > MAX_MOVES) {
    throw new ShortlexError(
      'TOO_LARGE',
      `got ${entries.length} moves, expected at most ${MAX_MOVES}: drop some`,
    )
  }
  for (const [name, move] of entries) {
    if (!isMoveName(name)) {
      throw badMove(
        name,
        'got a bad name, expected 1 to 255 characters with no white space or control characters',
      )
    }
    if (name === NO_ANSWER) throw badMove(name, 'got the word for no answer, expected another name')
    if (Array.isArray(move) && move.some(Array.isArray)) {
      throw badMove(name, 'got arrays in an array, expected cycles in quotes, such as "(1 2)(3 4)"')
    }
    if (typeof move !== 'string' && !Array.isArray(move)) {
      throw badMove(name, `got ${describe(move)}, expected a state or cycles in quotes, or an array`)
    }
  }
  return entries.sort(([first], [second]) => compareNames(first, second))
}

function countPieces(entries: Entry[], stated: number | undefined): number {
  const witness = entries.find(([, move]) => piecesIn(move) !== undefined)
  const pieces = stated === undefined ? witness && piecesIn(witness[1]) : stated
  const source = stated === undefined ? `move ${describe(witness?.[0])}` : '"pieces"'
  if (pieces === undefined)
    throw badDefinition('got only cycles, expected "pieces" to say how many there are')
  if (isBetween(pieces, MAX_PIECES + 1, Infinity)) {
    const wayOut = 'leave out pieces that never move, or use a solver that searches'
    throw new ShortlexError(
      'TOO_LARGE',
      `${source}: got ${pieces} pieces, expected at most ${MAX_PIECES}: ${wayOut}`,
    )
  }
  if (!isBetween(pieces, 2, MAX_PIECES)) {
    throw badDefinition(
      `${source}: got ${describe(pieces)} pieces, expected a number from 2 to ${MAX_PIECES}`,
    )
  }
  for (const [name, move] of entries) {
    const listed = piecesIn(move) ?? pieces
    if (listed !== pieces)
      throw badMove(name, `got length ${listed}, expected ${pieces} pieces as in ${source}`)
  }
  return pieces
}

/** True if the arrays count from 0. An array from 0 holds a 0, and one from 1 holds its length. */
function checkCounting(entries: Entry[]): boolean {
  const fromZero = entries.find(([, move]) => countsFromZero(move))
  const fromOne = entries.find(
    ([, move]) => Array.isArray(move) && !move.includes(0) && move.includes(move.length),
  )
  if (fromZero && fromOne) {
    throw badMove(
      fromOne[0],
      `counts from 1 but move ${describe(fromZero[0])} counts from 0, expected one way for all`,
    )
  }
  return fromZero !== undefined
}

function readGrid(grid: NonNullable<Puzzle['grid']>, pieces: number, fromZero: boolean): number[][] {
  for (const first of fromZero ? [1, 0] : [1]) {
    if (isGrid(grid, pieces, first)) return grid.map((row) => row.map((position) => position - first + 1))
  }
  throw badDefinition(
    `got a bad "grid", expected rows that hold 1 to ${pieces} once each, such as [[1, 2], [4, 3]]`,
  )
}

function readMove([name, move]: Entry, shape: Shape): Move {
  try {
    return { name, state: readNotation(move, shape) }
  } catch (error) {
    throw error instanceof ShortlexError ? badMove(name, `not a permutation: ${error.message}`) : error
  }
}

function badMove(name: string, message: string): ShortlexError {
  return badDefinition(`move ${describe(name)}: ${message}`)
}

function isRecord(value: unknown): boolean {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
