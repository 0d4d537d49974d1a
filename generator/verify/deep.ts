import type { IndexedSpace } from '../../runtime/spaces/space.ts'
import { placeOf } from '../../runtime/table/deep.ts'
import { readNumber, widthBelow } from '../../runtime/table/numbers.ts'
import type { Table } from '../../runtime/types.ts'
import { hasIndex } from '../bits.ts'
import { Disproof } from './disproof.ts'

/** Checks what the list says of one depth, whose count is proved already. `level` is the set of its indexes. */
export function checkDeepList(table: Table, space: IndexedSpace, depth: number, level: Int32Array): void {
  const { deep, depthCounts } = table
  if (!deep || depth >= depthCounts.length) return
  const bytes = widthBelow(space.size)
  const listed = deep.length / bytes
  const start = placeOf(table, depth, listed)
  const end = start + depthCounts[depth]
  if (start < 0 ? end > 0 : depth === 0 && start > 0)
    throw new Disproof('the list of deep states does not hold whole depths')
  for (let place = start, previous = -1; start >= 0 && place < end; place++) {
    const index = readNumber(deep, place * bytes, bytes)
    if (index <= previous || index >= space.sectionSize || !hasIndex(level, index)) {
      throw new Disproof(`the list of deep states is wrong at depth ${depth}`)
    }
    previous = index
  }
}
