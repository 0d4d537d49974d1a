// What a decoded `near` table must look like before a reader may trust its shape.
import { isBetween } from '../../arguments.ts'
import type { ShortFields } from '../../table/fields.ts'
import { isList, isRow } from '../../table/lists.ts'

export const MAX_RADIUS = 255
export const MAX_REACH = 255
/** The search numbers the automaton's edges in so many bits. */
export const EDGE_BITS = 18

export function isNear(fields: ShortFields, codeBytes: number): boolean {
  const { puzzle, layout, near, goals, listing, depthCounts, hardest } = fields
  if (layout !== 'near' || !near || goals || listing || depthCounts?.length !== 0 || hardest?.length !== 0)
    return false
  const { automaton, filters, steps } = near
  const { pieces, moves, blank } = puzzle
  const isEntry = (entry: number) => isBetween(entry, 0, automaton.length)
  return (
    (puzzle.goals === undefined || isList(puzzle.goals, Infinity, (goal) => typeof goal === 'string')) &&
    isList(automaton, Math.min(2 ** EDGE_BITS / moves.length, 2 ** 16 - 1), (row) =>
      isRow(row, moves.length, isEntry),
    ) &&
    automaton.length >= (blank === undefined ? 1 : pieces) &&
    isList(filters, MAX_RADIUS + 1, (words) => isBetween(words, 1, codeBytes)) &&
    4 * filters.reduce((sum, words) => sum + words) === codeBytes &&
    isList(steps, MAX_REACH + 1, (count) => isBetween(count, 0, Infinity))
  )
}
