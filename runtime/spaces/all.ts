// For whoever must open any table. The built-in solvers and the exports name their one space instead.
import { arrangementSpace } from './arrangement.ts'
import { cantorSpace } from './cantor.ts'
import { groupSpace } from './group.ts'
import { slidingSpace } from './sliding.ts'
import type { IndexedSpace, Outline } from './space.ts'

const SPACES = {
  cantor: cantorSpace,
  group: groupSpace,
  sliding: slidingSpace,
  arrangement: arrangementSpace,
}

export function anySpace(outline: Outline): IndexedSpace {
  return SPACES[outline.space ?? 'cantor'](outline)
}
