// For whoever must open any table. The built-in solvers and the exports name their one space instead.
import { arrangementSpace } from './arrangement.ts'
import { cantorSpace } from './cantor.ts'
import { withGoals } from './goals.ts'
import { groupSpace } from './group.ts'
import { rulesSpace } from './rules.ts'
import { slidingSpace } from './sliding.ts'
import type { IndexedSpace, Outline } from './space.ts'

const SPACES = {
  cantor: cantorSpace,
  group: groupSpace,
  sliding: slidingSpace,
  arrangement: arrangementSpace,
  rules: rulesSpace,
}

/** A space's name is also that of its file here, and of its twin in C. */
export type SpaceName = keyof typeof SPACES

export const SPACE_NAMES = Object.keys(SPACES) as SpaceName[]

export function spaceNameOf({ space }: Outline): SpaceName {
  return space ?? 'cantor'
}

export function anySpace(outline: Outline): IndexedSpace {
  const space = SPACES[spaceNameOf(outline)](outline)
  return outline.goals ? withGoals(space, outline.goals) : space
}
