// A move of a sliding puzzle: for each position of the blank, the one that it goes to, or 0.
import { isBetween } from '../../runtime/arguments.ts'
import { describe } from '../../runtime/error.ts'
import { areEqual } from '../../runtime/permutation.ts'
import type { Shape } from '../../runtime/text/state.ts'
import { badDefinition } from './fault.ts'
import type { WrittenMove } from './written.ts'

/** Rows down and columns across. */
const OFFSETS = new Map([
  ['down', [1, 0]],
  ['left', [0, -1]],
  ['right', [0, 1]],
  ['up', [-1, 0]],
])

export const DIRECTIONS = [...OFFSETS.keys()]

export function readSlide(move: WrittenMove, { pieces, grid }: Shape): number[] {
  if (typeof move !== 'string') return readList(move, pieces)
  const offset = OFFSETS.get(move)
  if (!offset) {
    throw badDefinition(
      `got ${describe(move)}, expected the way the blank goes: ${DIRECTIONS.join(', ')}, or an array of where it goes from each position`,
    )
  }
  if (!grid) throw badDefinition(`got ${describe(move)}, expected a "grid" to say which way that is`)
  return slideBy(offset, grid)
}

/** The word for a slide, if it has one on this grid. */
export function directionOf(slide: readonly number[], grid: Shape['grid']): string | undefined {
  return [...OFFSETS].find(([, offset]) => grid && areEqual(slide, slideBy(offset, grid)))?.[0]
}

function slideBy([down, across]: number[], grid: NonNullable<Shape['grid']>): number[] {
  const slide: number[] = []
  grid.forEach((cells, row) => {
    cells.forEach((position, column) => {
      if (position) slide[position - 1] = grid[row + down]?.[column + across] ?? 0
    })
  })
  return slide
}

function readList(list: readonly unknown[], pieces: number): number[] {
  return Array.from(list, (next, place) => {
    if (!isBetween(next, 0, pieces) || next === place + 1) {
      throw badDefinition(
        `got ${describe(next)} at position ${place + 1}, expected another position from 1 to ${pieces}, or 0 where the blank cannot go`,
      )
    }
    // The search runs backwards, so it must know where the blank came from.
    const first = list.indexOf(next)
    if (next && first < place) {
      throw badDefinition(
        `got positions ${first + 1} and ${place + 1} both leading to ${next}, expected one at most: make two moves of it`,
      )
    }
    return next || 0
  })
}
