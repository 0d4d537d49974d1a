// The names of moves and the labels of pieces. People read them off a screen and type them in again.
import { describe } from '../../runtime/error.ts'
import { appearanceOf } from '../../runtime/text/labels.ts'
import { badDefinition } from './fault.ts'

/** By code point. JavaScript's own comparison of strings goes by UTF-16 units. */
export function compareNames(first: string, second: string): number {
  let at = 0
  while (at < first.length && first[at] === second[at]) at++
  return (first.codePointAt(at) ?? -1) - (second.codePointAt(at) ?? -1)
}

/** Refuses a name that shows as nothing, and two that show as the same. */
export function checkLegible(names: readonly string[], kind: 'move' | 'label'): void {
  const byLook = new Map<string, string>()
  for (const name of names) {
    const look = appearanceOf(name)
    const twin = byLook.get(look) ?? name
    if (!look) throw badDefinition(`got the ${kind} ${describe(name)}, expected one that can be seen`)
    if (twin !== name) {
      const both = `${describe(twin)} and ${describe(name)}`
      throw badDefinition(`got the ${kind}s ${both}, which differ but look the same: type both again`)
    }
    byLook.set(look, name)
  }
}
