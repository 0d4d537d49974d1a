// What a decoded table must look like before a solver may trust its shape. Whether its chain and its
// codes are *right* is a question for the generator's `verifyTable`.
import { isBetween } from '../arguments.ts'
import { codesLength, LAYOUTS } from '../layouts/all.ts'
import { isNear } from '../layouts/near/schema.ts'
import { firstPoints } from '../points.ts'
import { anySpace } from '../spaces/all.ts'
import { countArrangements, orbitsOf } from '../spaces/arrangement.ts'
import { factorial } from '../spaces/cantor.ts'
import { type Chain, orderOf } from '../spaces/chain.ts'
import { openGraph } from '../spaces/graph.ts'
import { openLexicon } from '../spaces/lexicon.ts'
import { isStateLine } from '../spaces/rules.ts'
import { labelledAlphabet, PIECE } from '../text/labels.ts'
import type { Listing, Move, Puzzle } from '../types.ts'
import type { ShortFields } from './fields.ts'
import { MAX_DEPTH, MAX_HARDEST, MAX_MOVES, MAX_POINTS } from './format.ts'
import { isList, isRow } from './lists.ts'
import { readNumber, widthBelow } from './numbers.ts'

/** The name of the first field that breaks the format, if any does. */
export function malformedField(table: ShortFields, codeBytes: number): string | undefined {
  const { puzzle, space, chain, goals, layout, depthCounts, hardest } = table
  if (!isPuzzle(puzzle, space === 'rules')) return 'puzzle'
  if (chain !== undefined && !isChain(chain, firstPoints(puzzle)[puzzle.pieces])) return 'chain'
  if (!LAYOUTS.includes(layout)) return 'layout'
  if (layout === 'near' || table.near) {
    if (!fitsSpace(table, Infinity)) return 'space'
    return isNear(table, codeBytes) ? undefined : 'near'
  }
  if (puzzle.goals || (goals !== undefined && !(goals instanceof Uint8Array))) return 'goals'
  if (!fitsSpace(table, 8 * codeBytes)) return 'space'
  const { size, sectionSize } = anySpace(table)
  if (goals && (size > sectionSize || !isAscending(goals, size))) return 'goals'
  if (codeBytes !== codesLength(puzzle, layout, size)) return 'codes'
  const counted = isList(depthCounts, MAX_DEPTH + 1, (count) => isBetween(count, 1, size))
  if (!counted || depthCounts.reduce((sum, count) => sum + count) > sectionSize) return 'depthCounts'
  const isStateText = (state: unknown) =>
    typeof state === 'string' && !/[\s\p{Cc}\p{Bidi_Control}]/u.test(state)
  return isList(hardest, MAX_HARDEST, space === 'rules' ? isStateLine : isStateText) ? undefined : 'hardest'
}

/** Whether the space can be made for this puzzle, with at most `limit` indexes in a section. */
function fitsSpace({ puzzle, space, chain, listing, goals }: ShortFields, limit: number): boolean {
  const { pieces, solved, twists, blank } = puzzle
  if (!listing === (space === 'rules')) return false
  switch (space) {
    case undefined:
      // Without an index, any pieces will do that all differ.
      return (
        !chain &&
        blank === undefined &&
        (limit === Infinity || (!solved && !twists && factorial(pieces) <= limit))
      )
    case 'group':
      return !!chain && orderOf(chain) <= limit && blank === undefined
    case 'sliding':
      return !!chain?.length && orderOf(chain) <= limit && blank !== undefined
    case 'arrangement':
      return !chain && countArrangements(orbitsOf(puzzle, labelledAlphabet(puzzle))) <= limit
    case 'rules':
      return !chain && !!goals && pieces === 1 && !solved && !twists && isListing(listing as Listing)
    default:
      return false
  }
}

function isListing({ states, moves }: Listing): boolean {
  const isBytes = [states, moves].flatMap(Object.values).every((field) => field instanceof Uint8Array)
  return isBytes && openGraph(moves).isWhole && openLexicon(states).size === moves.degrees.length
}

/** Whether the bytes are one or more indexes, each greater than the last. */
function isAscending(list: Uint8Array, size: number): boolean {
  const width = widthBelow(size)
  let last = -1
  for (let at = 0; at < list.length; at += width) {
    const index = readNumber(list, at, width)
    if (!(index > last)) return false
    last = index
  }
  return isBetween(last, 0, size - 1)
}

function isPuzzle(puzzle: Puzzle, isListed: boolean): boolean {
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
    isList(
      moves,
      MAX_MOVES,
      (move) => isMoveName(move.name) && (isListed ? move.state?.length === 0 : isMove(move, puzzle)),
    ) &&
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
    isPermutation(move.state, pieces, 1) &&
    move.state.every((source, position) => waysAt(source - 1) === waysAt(position)) &&
    (move.twists === undefined ||
      isRow(move.twists, pieces, (twist, position) => isBetween(twist, 0, waysAt(position) - 1)))
  )
}

/** Whether the rows hold each position once, and otherwise holes. */
export function isGrid(rows: NonNullable<Puzzle['grid']>, pieces: number): boolean {
  const isCells = (row: readonly number[]) => isList(row, MAX_POINTS, (cell) => isBetween(cell, 0, pieces))
  return isList(rows, MAX_POINTS, isCells) && isPermutation(rows.flat().filter(Boolean), pieces, 1)
}

/** A level with a single coset would add depth and no size, so only a sliding puzzle's first may be one. */
function isChain(chain: Chain, points: number): boolean {
  return chain.every(
    ({ cell, cosets }, level) =>
      isList(cell, points, (point) => isBetween(point, 0, points - 1)) &&
      isList(cosets, points, (coset) => isPermutation(coset, points, 0)) &&
      (level === 0 || cosets.length > 1) &&
      cosets[0].every((image, point) => image === point),
  )
}

/** Whether the list holds `length` numbers from `first` on, once each. */
function isPermutation(list: readonly number[], length: number, first: number): boolean {
  return isRow(list, length, (n) => isBetween(n, first, first + length - 1)) && new Set(list).size === length
}
