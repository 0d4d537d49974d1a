// A follower does one depth of the proof. It finds each unseen state that some move takes into the last
// depth, and checks that its code names the first such move. A thread decides only its own chunk's states.
import { codeBits, WHOLE_LAYOUTS } from '../../runtime/layouts/all.ts'
import { readParent } from '../../runtime/layouts/linked.ts'
import type { IndexedSpace, Outline } from '../../runtime/spaces/space.ts'
import { readCode } from '../../runtime/table/format.ts'
import type { Table } from '../../runtime/types.ts'
import type { Kernel, Memory } from '../search/kernel.ts'
import { Disproof, nameOf } from './disproof.ts'

export type Codes = Outline & Pick<Table, 'layout' | 'codes'>

export interface Follower extends Kernel {
  /** The tasks that find a depth, of which the last counts its states. It is late once few are unseen. */
  tasksFor(depth: number, isLate: boolean): string[]
}

/** Sets of indexes: those of all depths so far, and of the last even depth and the last odd one. */
export type Sets = 'seen' | 'even' | 'odd'

export function setLengths({ size }: IndexedSpace): Record<Sets, number> {
  const words = Math.ceil(size / 32)
  return { seen: words, even: words, odd: words }
}

export function levelAt({ even, odd }: Memory<Sets>, depth: number): Int32Array {
  return depth % 2 ? odd : even
}

/** Makes a function that throws unless an index's code says that `move` takes it to `parent`, one depth closer. */
export function createCodeCheck(table: Codes, space: IndexedSpace) {
  const { puzzle, layout, codes } = table
  const bits = codeBits(puzzle, layout, space.size)
  const { codeOf, holdsParents } = WHOLE_LAYOUTS[layout]
  const byteAt = (at: number) => codes[at]
  const wrong = (what: string, index: number, right: string) =>
    new Disproof(`the ${what} of ${nameOf(table, space, index)} should be ${right}`)
  const wrongCode = (index: number, move: number, depth: number) =>
    wrong('code', index, `${codeOf(move, depth)}, for move ${puzzle.moves[move].name} at depth ${depth}`)

  return (index: number, move: number, parent: number, depth: number): void => {
    if (readCode(codes, bits, index) !== codeOf(move, depth)) throw wrongCode(index, move, depth)
    if (holdsParents && readParent(byteAt, bits, index) !== parent)
      throw wrong('parent', index, nameOf(table, space, parent))
  }
}
