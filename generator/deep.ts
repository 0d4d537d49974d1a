// Makes and proves the list of a table's rare deep indexes. runtime/deep.ts tells what it holds.
import { listRoom, placeOf } from '../runtime/deep.ts'
import type { IndexedSpace } from '../runtime/spaces/space.ts'
import { readNumber, widthBelow } from '../runtime/table/numbers.ts'
import type { Table } from '../runtime/types.ts'
import { hasIndex } from './bits.ts'
import { inBytes } from './bytes.ts'
import { joined } from './memory.ts'
import { Disproof } from './verify/disproof.ts'

/** A search cannot tell which depths are its last, so this keeps the latest for as long as they fit. */
export function createDeepList(size: number) {
  const [room, bytes] = [listRoom(size), widthBelow(size)]
  const depths: Uint8Array[] = []
  let [listed, commonest] = [0, 1]
  return {
    /** Takes each depth in turn, with how many indexes it has. */
    add(count: number, indexes: () => Iterable<number>): void {
      // While the depths grow, they are not deep.
      const isWanted = count < commonest && count <= room
      commonest = Math.max(commonest, count)
      while (listed && (!isWanted || listed + count > room))
        listed -= (depths.shift() as Uint8Array).length / bytes
      if (!isWanted) return
      depths.push(inBytes(Float64Array.from(indexes()).sort(), size))
      listed += count
    },
    /** The table's field, if it gets one. */
    field: (): Pick<Table, 'deep'> => (listed ? { deep: joined(depths) } : {}),
  }
}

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
