import type { IndexedSpace, Outline } from '../../runtime/spaces/space.ts'
import { spellHardest } from '../hardest.ts'

export class Disproof extends Error {
  override name = 'Disproof'
}

/** An index as a message shows it: as the state that the table would list among its hardest. */
export function nameOf(table: Outline, space: IndexedSpace, index: number): string {
  const section = Math.floor(index / space.sectionSize)
  const [state] = spellHardest(table, space, [index % space.sectionSize])
  return section ? `${state} in section ${section}` : state
}
