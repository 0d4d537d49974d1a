// What a decoded table must look like before a solver may trust its shape. Whether its chain and its
// codes are *right* is a question for the generator's `verifyTable`.
import { isBetween } from '../arguments.ts'
import { codesLength, LAYOUTS } from '../layouts/all.ts'
import { firstPoints } from '../points.ts'
import { anySpace } from '../spaces/all.ts'
import { countArrangements, orbitsOf } from '../spaces/arrangement.ts'
import { type Chain, orderOf } from '../spaces/chain.ts'
import { labelledAlphabet, PIECE } from '../text/labels.ts'
import type { Move, Puzzle } from '../types.ts'
import { type Header, MAX_DEPTH, MAX_HARDEST, MAX_MOVES, MAX_POINTS } from './format.ts'

/** 14 pieces have more orders than a table has bits. */
const MAX_CANTOR_PIECES = 13

/** Keeps only the fields that the format names, in the format's order. */
export function knownHeader({ puzzle, space, chain, layout, depthCounts, hardest }: Header): Header {
  const levels = chain?.map(({ cell, cosets }) => ({ cell, cosets }))
  return present({ puzzle: knownPuzzle(puzzle), space, chain: levels, layout, depthCounts, hardest })
}

export function knownPuzzle({
  name,
  pieces,
  moves,
  grid,
  solved,
  twists,
  blank,
  targets,
  goals,
}: Puzzle): Puzzle {
  const known = moves.map(({ name, state, twists }) => present({ name, state, twists }))
  return present({ name, pieces, moves: known, grid, solved, twists, blank, targets, goals })
}

function present<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields
}

/** The name of the first field that breaks the format, if any does. */
export function malformedField(table: Header, codeBytes: number): string | undefined {
  const { puzzle, chain, layout, depthCounts, hardest } = table
  if (!isPuzzle(puzzle)) return 'puzzle'
  if (chain !== undefined && !isChain(chain, firstPoints(puzzle)[puzzle.pieces])) return 'chain'
  if (!LAYOUTS.includes(layout)) return 'layout'
  if (!fitsSpace(table, 8 * codeBytes)) return 'space'
  const { size, sectionSize } = anySpace(table)
  if (codeBytes !== codesLength(puzzle, layout, size)) return 'codes'
  const counted = isList(depthCounts, MAX_DEPTH + 1, (count) => isBetween(count, 1, size))
  if (!counted || depthCounts.reduce((sum, count) => sum + count) > sectionSize) return 'depthCounts'
  const isStateText = (state: unknown) =>
    typeof state === 'string' && !/[\s\p{Cc}\p{Bidi_Control}]/u.test(state)
  return isList(hardest, MAX_HARDEST, isStateText) ? undefined : 'hardest'
}

/** Whether the space can be made for this puzzle, with at most `limit` indexes in a section. */
function fitsSpace({ puzzle, space, chain }: Header, limit: number): boolean {
  const { pieces, solved, twists, blank } = puzzle
  switch (space) {
    case undefined:
      return !chain && !solved && !twists && pieces <= MAX_CANTOR_PIECES
    case 'group':
      return !!chain && orderOf(chain) <= limit && blank === undefined
    case 'sliding':
      return !!chain?.length && orderOf(chain) <= limit && blank !== undefined
    case 'arrangement':
      return !chain && countArrangements(orbitsOf(puzzle, labelledAlphabet(puzzle))) <= limit
    default:
      return false
  }
}

function isPuzzle(puzzle: Puzzle): boolean {
  const { name, pieces, moves, grid, solved, twists, blank, targets } = puzzle
  const isPiece = (piece: string, position: number) => {
    const match = typeof piece === 'string' && PIECE.exec(piece)
    return !!match && /^([1-9]\d*)?$/.test(match[3] ?? '') && +(match[3] ?? 0) < (twists?.[position] ?? 1)
  }
  return (
    isBetween(pieces, 1, MAX_POINTS) &&
    (name === undefined || typeof name === 'string') &&
    (twists === undefined || isRow(twists, pieces, (ways) => isBetween(ways, 1, MAX_POINTS))) &&
    firstPoints(puzzle)[pieces] <= MAX_POINTS &&
    (solved === undefined || isRow(solved, pieces, isPiece)) &&
    (blank === undefined || (!twists && solved?.filter((piece) => piece === blank).length === 1)) &&
    (targets === undefined || (targets === 'solved' && blank !== undefined)) &&
    isList(moves, MAX_MOVES, (move) => isMoveName(move.name) && isMove(move, puzzle)) &&
    new Set(moves.map((move) => move.name)).size === moves.length &&
    (grid === undefined || isGrid(grid, pieces))
  )
}

/** Answers are split at white space and printed as they are, so a name may not steer a terminal. */
export function isMoveName(name: unknown): name is string {
  return typeof name === 'string' && /^[^\s\p{Cc}\p{Cs}\p{Bidi_Control}]{1,255}$/u.test(name)
}

function isMove(move: Move, { pieces, twists, blank }: Puzzle): boolean {
  if (blank !== undefined) {
    return move.twists === undefined && isRow(move.state, pieces, (next) => isBetween(next, 0, pieces))
  }
  const waysAt = (position: number) => twists?.[position] ?? 1
  return (
    isOrder(move.state, pieces, 1) &&
    move.state.every((source, position) => waysAt(source - 1) === waysAt(position)) &&
    (move.twists === undefined ||
      isRow(move.twists, pieces, (twist, position) => isBetween(twist, 0, waysAt(position) - 1)))
  )
}

/** Whether the rows hold each position once, and otherwise holes. */
export function isGrid(rows: NonNullable<Puzzle['grid']>, pieces: number): boolean {
  const isCells = (row: readonly number[]) => isList(row, MAX_POINTS, (cell) => isBetween(cell, 0, pieces))
  return isList(rows, MAX_POINTS, isCells) && isOrder(rows.flat().filter(Boolean), pieces, 1)
}

/** A level with a single coset would add depth and no size, so only a sliding puzzle's first may be one. */
function isChain(chain: Chain, points: number): boolean {
  return chain.every(
    ({ cell, cosets }, level) =>
      isList(cell, points, (point) => isBetween(point, 0, points - 1)) &&
      isList(cosets, points, (coset) => isOrder(coset, points, 0)) &&
      (level === 0 || cosets.length > 1) &&
      cosets[0].every((image, point) => image === point),
  )
}

/** Whether the list holds `length` numbers from `first` on, once each. */
function isOrder(list: readonly number[], length: number, first: number): boolean {
  return isRow(list, length, (n) => isBetween(n, first, first + length - 1)) && new Set(list).size === length
}

type Test<Item> = (item: Item, at: number) => boolean

function isRow<Item>(list: readonly Item[], length: number, isItem: Test<Item>): boolean {
  return isList(list, length, isItem) && list.length === length
}

/** Spread, because `every` alone would skip the gaps in a sparse array. */
function isList<Item>(list: readonly Item[], maxLength: number, isItem: Test<Item>): boolean {
  return Array.isArray(list) && isBetween(list.length, 1, maxLength) && [...list].every(isItem)
}
