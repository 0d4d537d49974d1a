// The hardest levels are too rare to guess, and lie past nearly all other states. So a large table lists the
// indexes of its last depths in `deep`: depth after depth, lowest first within each, and low byte first.
// The list's length tells how many depths it has. Only the first section counts, as in `depthCounts`.
import type { Table } from '../types.ts'

/** A table of up to so many indexes has no list. */
export const MAX_UNLISTED = 2 ** 22
/** A list has at most one index in so many. That keeps it under 1% of the smallest codes. */
export const RARITY = 2048

/** How many indexes the list of a table of this size may have. */
export function listRoom(size: number): number {
  return size > MAX_UNLISTED ? Math.floor(size / RARITY) : 0
}

/** Where a depth begins in a list of so many indexes. Negative if the list lacks it. */
export function placeOf({ depthCounts }: Pick<Table, 'depthCounts'>, depth: number, listed: number): number {
  return depthCounts.slice(depth).reduce((place, count) => place - count, listed)
}
