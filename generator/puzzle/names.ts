// The names of moves and the labels of pieces. People read them off a screen and type them in again.

import { describe } from '../../runtime/error.ts'
import { isMoveName } from '../../runtime/table/schema.ts'
import { appearanceOf } from '../../runtime/text/labels.ts'
import { NO_ANSWER } from '../../runtime/text/moves.ts'
import { badDefinition, badMove } from './fault.ts'

/** By code point. JavaScript's own comparison of strings goes by UTF-16 units. */
export function compareNames(first: string, second: string): number {
  let at = 0
  while (at < first.length && first[at] === second[at]) at++
  return (first.codePointAt(at) ?? -1) - (second.codePointAt(at) ?? -1)
}

/** Refuses a name that shows as nothing, and two that show as the same. */
export function checkLegible(names: readonly string[], kind: 'move' | 'label'): void {
  const byAppearance = new Map<string, string>()
  for (const name of names) {
    const appearance = appearanceOf(name)
    const twin = byAppearance.get(appearance) ?? name
    if (!appearance) throw badDefinition(`got the ${kind} ${describe(name)}, expected one that can be seen`)
    if (twin !== name) {
      const both = `${describe(twin)} and ${describe(name)}`
      throw badDefinition(`got the ${kind}s ${both}, which differ but look the same: type both again`)
    }
    byAppearance.set(appearance, name)
  }
}

export function checkMoveNames(names: string[]): void {
  for (const name of names) {
    if (!isMoveName(name)) {
      throw badMove(
        name,
        'got a bad name, expected 1 to 255 characters with no white space or control characters',
      )
    }
    if (name === NO_ANSWER) throw badMove(name, 'got the word for no answer, expected another name')
  }
  checkLegible(names, 'move')
}
