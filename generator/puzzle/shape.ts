// How many positions a definition has, how they are drawn, and how many ways a piece can sit at each.
import { isBetween } from '../../runtime/arguments.ts'
import { describe, tooLarge } from '../../runtime/error.ts'
import { MAX_POINTS } from '../../runtime/table/format.ts'
import type { Shape } from '../../runtime/text/state.ts'
import type { PuzzleDefinition } from './definition.ts'
import { badDefinition, badMove } from './fault.ts'
import { positionsIn, readGrid } from './grid.ts'
import { isLongRowOfNumbers, piecesInSolved } from './solved.ts'
import { countsFromZero, type Entry, highestPosition, piecesIn } from './written.ts'

const FEWER_PIECES = 'leave out pieces that never move, or use a solver that searches'

export function readShape(definition: PuzzleDefinition, entries: Entry[]): Shape {
  const { grid, twists, blank } = definition
  const isSliding = blank !== undefined
  if (isSliding && grid === undefined && entries.every(([, move]) => typeof move === 'string')) {
    throw badDefinition('got a "blank", expected a "grid" with it, or moves that are arrays')
  }
  // A direction names no position, and the 0 in a slide stands for none.
  const pieces = countPieces(
    entries.filter(([, move]) => !isSliding || Array.isArray(move)),
    definition,
  )
  const mayCountFromZero = !isSliding && checkCounting(entries)
  return {
    pieces,
    grid: grid === undefined ? undefined : readGrid(grid, pieces, mayCountFromZero),
    twists: twists === undefined ? undefined : readTwists(twists, pieces),
  }
}

function countPieces(entries: Entry[], { pieces: stated, grid, solved }: PuzzleDefinition): number {
  const witnesses: [string, number | undefined][] = [
    ['"pieces"', stated],
    ...entries.map(([name, move]): [string, number | undefined] => [
      `move ${describe(name)}`,
      piecesIn(move),
    ]),
    ['"grid"', positionsIn(grid)],
  ]
  const [source, pieces] = witnesses.find(([, count]) => count !== undefined) ?? [
    '"solved"',
    countSolved(solved, entries),
  ]
  if (isBetween(pieces, MAX_POINTS + 1, Infinity)) {
    throw tooLarge(`${source}: got ${pieces} pieces, expected at most ${MAX_POINTS}: ${FEWER_PIECES}`)
  }
  if (!isBetween(pieces, 1, MAX_POINTS)) {
    throw badDefinition(
      `${source}: got ${describe(pieces)} pieces, expected a number from 1 to ${MAX_POINTS}`,
    )
  }
  for (const [name, move] of entries) {
    const listed = piecesIn(move) ?? pieces
    if (listed !== pieces)
      throw badMove(name, `got length ${listed}, expected ${pieces} pieces as in ${source}`)
  }
  return pieces
}

/** Cycles leave out the positions that stay, so they only rule out a reading with too few pieces. */
function countSolved(solved: PuzzleDefinition['solved'], cycles: Entry[]): number {
  const counts = solved === undefined ? [] : piecesInSolved(solved)
  if (!counts.length) {
    throw badDefinition(
      'got only cycles, expected "pieces", a "grid" or a "solved" to say how many there are',
    )
  }
  const [words, characters = words] = counts
  if (words === 1 || words < highestPosition(cycles.map(([, move]) => move))) return characters
  if (words === characters || isLongRowOfNumbers(solved)) return words
  throw badDefinition(
    `got only cycles, and a "solved" of ${words} words or ${characters} characters, expected "pieces" to say which`,
  )
}

/** True if the arrays count from 0. An array from 0 holds a 0, and one from 1 holds its length. */
function checkCounting(entries: Entry[]): boolean {
  const fromZero = entries.find(([, move]) => countsFromZero(move))
  const holdsLength = (move: unknown[]) => move.includes(move.length) || move.includes(-move.length)
  const fromOne = entries.find(([, move]) => Array.isArray(move) && !move.includes(0) && holdsLength(move))
  if (fromZero && fromOne) {
    const other = describe(fromZero[0])
    throw badMove(fromOne[0], `counts from 1 but move ${other} counts from 0, expected one way for all`)
  }
  return fromZero !== undefined
}

function readTwists(twists: number | readonly number[], pieces: number): number[] | undefined {
  const list: number[] = Array.isArray(twists) ? [...twists] : new Array(pieces).fill(twists)
  if (list.length !== pieces)
    throw badDefinition(`got ${list.length} "twists", expected one number or ${pieces}`)
  for (const ways of list) {
    if (!isBetween(ways, 1, Infinity))
      throw badDefinition(`got ${describe(ways)} in "twists", expected a whole number from 1`)
  }
  const points = list.reduce((sum, ways) => sum + ways)
  if (points > MAX_POINTS) {
    throw tooLarge(
      `got ${points} positions, counting each twist, expected at most ${MAX_POINTS}: ${FEWER_PIECES}`,
    )
  }
  return points > pieces ? list : undefined
}
