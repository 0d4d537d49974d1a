// For whoever must open any `near` table. An export names its one poser instead.
import { spaceNameOf } from '../../spaces/all.ts'
import { arrangementPoser, cantorPoser, groupPoser, type Poser, slidingPoser } from '../../spaces/posing.ts'
import type { Outline } from '../../spaces/space.ts'

export const POSERS: Record<string, (outline: Outline) => Poser> = {
  cantor: cantorPoser,
  group: groupPoser,
  sliding: slidingPoser,
  arrangement: arrangementPoser,
}

export function anyPoser(outline: Outline): Poser {
  return POSERS[spaceNameOf(outline)](outline)
}
