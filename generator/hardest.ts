// A table lists the states of its last depth that have the lowest indexes.
import type { IndexedSpace, Outline } from '../runtime/spaces/space.ts'
import { MAX_HARDEST } from '../runtime/table/format.ts'
import { createNotation } from '../runtime/text/state.ts'

export function firstOf(indexes: Iterable<number>): number[] {
  const first: number[] = []
  for (const index of indexes) if (first.push(index) === MAX_HARDEST) break
  return first
}

export function spellHardest(outline: Outline, space: IndexedSpace, indexes: number[]): string[] {
  const stateOf = (space.countsFromSolved && space.target) || space.start
  const { write } = createNotation(outline.puzzle, space.alphabet)
  return indexes.map((index) => write(stateOf(index)))
}
