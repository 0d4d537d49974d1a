// Draws a state of any puzzle as tiles on its grid.
import type { Solver } from 'shortlex/table'
import { colourOf } from './colours.ts'
import type { Picture, Point, Position } from './game.ts'

/** A puzzle with no grid is a row, which wraps after this many tiles. */
const ROW_LENGTH = 12
const GAP_BETWEEN_FACES = 0.15

export function createTiles({ table: { puzzle }, solved }: Solver) {
  const positions = Array.from({ length: puzzle.pieces }, (_, position) => position)
  /** Each cell holds its position, and a hole -1. */
  const grid = puzzle.grid?.map((row) => row.map((cell) => cell - 1)) ?? wrap(positions)
  const labels = [...new Set(split(solved).map(labelOf))]
  const corners = positions.map((position) => {
    const y = grid.findIndex((row) => row.includes(position))
    return { x: spread(grid[y].indexOf(position)), y: spread(y) }
  })

  /** A cube's net has six colours on four faces by three, and reads better with the faces apart. */
  function spread(cell: number): number {
    const face = grid.length / 3
    const isNet = labels.length === 6 && grid.some((row) => row.length === 4 * face)
    return isNet ? cell + GAP_BETWEEN_FACES * Math.floor(cell / face) : cell
  }

  /** A solver writes a state with commas, or with one character a piece. */
  function split(state: string): string[] {
    const words = state.split(',')
    return words.length === puzzle.pieces ? words : (state.match(/.\p{M}*/gu) ?? [])
  }

  /** At the start of a level, the tiles are told apart by the order of their labels. */
  function placesIn({ state, places }: Position): number[] {
    const ranks = split(state).map((word) => labels.indexOf(labelOf(word)))
    return places ?? positions.toSorted((first, second) => ranks[first] - ranks[second])
  }

  function inRows(words: string[], separator: string): string[] {
    return grid.map((row) => row.flatMap((position) => words[position] ?? []).join(separator)).filter(Boolean)
  }

  function draw(position: Position): Picture {
    const words = split(position.state)
    const shown = placesIn(position).filter((place) => words[place] !== puzzle.blank)
    return {
      width: Math.max(...corners.map(({ x }) => x)) + 1,
      height: Math.max(...corners.map(({ y }) => y)) + 1,
      pieces: shown.map((place) => {
        const label = labelOf(words[place])
        const turn = turnOf(words[place], puzzle.twists?.[place])
        return { ...corners[place], width: 1, height: 1, label, colour: colourOf(label, labels), turn }
      }),
      words: inRows(
        words.map((word) => (word === puzzle.blank ? 'gap' : word)),
        ' ',
      ).join('; '),
    }
  }

  return {
    corners,
    draw,
    placesIn,
    /** The solved state, written row by row. */
    solvedRows: inRows(split(solved), solved.includes(',') ? ',' : '').join('/'),
    gapIn: (state: string) => split(state).indexOf(puzzle.blank ?? ''),
    positionAt: (tap: Point) =>
      corners.findIndex(({ x, y }) => Math.floor(tap.x - x) === 0 && Math.floor(tap.y - y) === 0),
  }
}

function wrap(positions: number[]): number[][] {
  const starts = positions.filter((position) => position % ROW_LENGTH === 0)
  return starts.map((start) => positions.slice(start, start + ROW_LENGTH))
}

/** A piece is written `5`, `5+2` with a twist, or `x?` if its twist does not show. */
function labelOf(word: string): string {
  return word.split(/[+?]/)[0]
}

function turnOf(word: string, ways = 1): number | undefined {
  return ways === 1 || word.endsWith('?') ? undefined : Number(word.split('+')[1] ?? 0) / ways
}
