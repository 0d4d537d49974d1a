// Where a puzzle's positions are drawn, and what lies around them.
import type { Puzzle } from 'shortlex/table'
import type { Box, Fixture, Point, Size } from './game.ts'

/** A puzzle with no grid is a row, which wraps after this many tiles. */
const ROW_LENGTH = 12
/** A face of a net moves away from the top left by this part of its distance. */
const SPREAD = 0.12

export interface Plan extends Size {
  /** Each cell holds its position, and a hole -1. The rows of a grid are equally long. */
  rows: number[][]
  /** The cell of each position. */
  cells: Box[]
  fixtures: Fixture[]
}

/** `labels` are those of the solved state, in the order of the positions. */
export function planOf({ grid, blank }: Puzzle, labels: string[]): Plan {
  const rows = grid ? padded(grid) : wrapped(labels.length)
  const cellAt = (x: number, y: number): Box => ({ x, y, width: 1, height: 1 })
  const holes = rows.flatMap((row, y) => row.flatMap((position, x) => (position < 0 ? cellAt(x, y) : [])))
  const tiles = labels.map((_, position) => {
    const y = rows.findIndex((row) => row.includes(position))
    return cellAt(rows[y].indexOf(position), y)
  })

  const faces = blank === undefined && holes.length ? facesOf(tiles, labels) : []
  const spread = (box: Box): Box => {
    const { x, y } = faces.find((face) => holds(face, box)) ?? { x: 0, y: 0 }
    return { ...box, x: box.x + SPREAD * x, y: box.y + SPREAD * y }
  }
  const fixtures: Fixture[] =
    blank === undefined
      ? faces.map((face) => ({ ...spread(face), kind: 'face' }))
      : holes.map((hole) => ({ ...hole, kind: 'wall' }))
  const cells = tiles.map(spread)
  const { x, y, width, height } = boxAround([...cells, ...fixtures])
  return { rows, cells, fixtures, width: x + width, height: y + height }
}

/** In a solved net, each colour has several tiles, in a box that it shares with no other. */
function facesOf(tiles: Box[], labels: string[]): Box[] {
  const sets = [...new Set(labels)].map((label) => tiles.filter((_, position) => labels[position] === label))
  const faces = sets.map(boxAround)
  const isNet = sets.every(
    ({ length }, at) => length > 1 && tiles.filter((tile) => holds(faces[at], tile)).length === length,
  )
  return isNet ? faces : []
}

export function holds({ x, y, width, height }: Box, point: Point): boolean {
  return x <= point.x && point.x < x + width && y <= point.y && point.y < y + height
}

function boxAround(boxes: Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x))
  const y = Math.min(...boxes.map((box) => box.y))
  const right = Math.max(...boxes.map((box) => box.x + box.width))
  const bottom = Math.max(...boxes.map((box) => box.y + box.height))
  return { x, y, width: right - x, height: bottom - y }
}

function padded(grid: NonNullable<Puzzle['grid']>): number[][] {
  const length = Math.max(...grid.map((row) => row.length))
  return grid.map((row) => Array.from({ length }, (_, x) => (row[x] ?? 0) - 1))
}

function wrapped(count: number): number[][] {
  const positions = Array.from({ length: count }, (_, position) => position)
  const starts = positions.filter((position) => position % ROW_LENGTH === 0)
  return starts.map((start) => positions.slice(start, start + ROW_LENGTH))
}
