// For whoever must open any `near` table. An export names its one poser instead.
import { type SpaceName, spaceNameOf } from '../../spaces/all.ts'
import { arrangementPoser, cantorPoser, groupPoser, type Poser, slidingPoser } from '../../spaces/posing.ts'
import type { Outline } from '../../spaces/space.ts'

/** Rules have none, since they list every state anyway. */
export const POSERS: Record<string, (outline: Outline) => Poser> = {
  cantor: cantorPoser,
  group: groupPoser,
  sliding: slidingPoser,
  arrangement: arrangementPoser,
} satisfies Record<Exclude<SpaceName, 'rules'>, unknown>

export function anyPoser(outline: Outline): Poser {
  return POSERS[spaceNameOf(outline)](outline)
}
