// A grid says how a puzzle is drawn.
import { describe } from '../../runtime/error.ts'
import { isGrid } from '../../runtime/table/schema.ts'
import type { Puzzle } from '../../runtime/types.ts'
import { badDefinition } from './fault.ts'

export type GridDefinition = readonly (readonly (number | null)[])[]
type Grid = NonNullable<Puzzle['grid']>

export function positionsIn(grid: GridDefinition | undefined): number | undefined {
  return Array.isArray(grid) ? grid.flat().filter((cell) => cell !== null).length : undefined
}

export function readGrid(grid: GridDefinition, pieces: number, mayCountFromZero: boolean): Grid {
  const hasRows = Array.isArray(grid) && [...grid].every(Array.isArray)
  const first = hasRows && mayCountFromZero && grid.some((row) => row.includes(0)) ? 0 : 1
  const readCell = (cell: number | null) => {
    if (cell === null) return 0
    if (Number.isInteger(cell) && cell >= first) return cell - first + 1
    throw badDefinition(
      `got ${describe(cell)} in "grid", expected a position from 1 to ${pieces}, or null for a hole: the pieces on them belong in "solved"`,
    )
  }
  const rows = hasRows ? grid.map((row) => Array.from(row, readCell)) : []
  if (isGrid(rows, pieces)) return rows
  throw badDefinition(
    `got a bad "grid", expected rows that hold 1 to ${pieces} once each, such as [[1, 2], [4, 3]]`,
  )
}
