// Makes the list of a table's rare deep indexes. runtime/table/deep.ts tells what it holds.
import { listRoom } from '../runtime/table/deep.ts'
import { inBytes, widthBelow } from '../runtime/table/numbers.ts'
import type { Table } from '../runtime/types.ts'
import { joined } from './memory.ts'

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
