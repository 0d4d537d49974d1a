import { isReversible } from '../runtime/points.ts'
import type { Outline } from '../runtime/spaces/space.ts'
import { isSymmetric } from './rules/graph.ts'

/** Whether one move can undo each move, wherever it is made. The `depths` layout needs that. */
export function hasInverses({ puzzle, listing }: Outline): boolean {
  return listing ? isSymmetric(listing.moves) : isReversible(puzzle)
}
