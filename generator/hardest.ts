// A table lists the states of its last depth that have the lowest indexes.
import type { Plan, Space } from '../runtime/spaces/space.ts'
import { countsFromSolved, MAX_HARDEST } from '../runtime/table/format.ts'
import { createNotation } from '../runtime/text/state.ts'

export function firstOf(indexes: Iterable<number>): number[] {
  const first: number[] = []
  for (const index of indexes) if (first.push(index) === MAX_HARDEST) break
  return first
}

export function spellHardest(plan: Plan, space: Space, indexes: number[]): string[] {
  const stateOf = (countsFromSolved(plan) && space.target) || space.start
  const { write } = createNotation(plan.puzzle, space.alphabet)
  return indexes.map((index) => write(stateOf(index)))
}
