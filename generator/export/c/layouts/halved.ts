// On a grid, every slide takes the blank to a square of the other colour. So the blank's place tells whether
// a depth is odd, and one more bit gives it modulo 4, which serves as well as the two bits of `depths`.
// That brings the 8-puzzle within an ATmega2560's flash.
import { anySpace } from '../../../../runtime/spaces/all.ts'
import { writeCode } from '../../../../runtime/table/format.ts'
import type { Table } from '../../../../runtime/types.ts'
import { nextIndex } from '../../../bits.ts'
import type { Data } from '../data.ts'

/** Takes the set of indexes at each depth of a sliding table, and then gives its codes in half the room, if it can. */
export function createHalver(table: Table) {
  const { size, sectionSize } = anySpace(table)
  /** So many indexes in a row have the blank in one place. */
  const run = sectionSize / (table.chain?.[0].cosets.length ?? 1)
  const codes = new Uint8Array(Math.ceil(size / 8))
  const odd = new Float64Array(size / run)
  let reached = 0
  return {
    add(depth: number, level: Int32Array): void {
      for (let index = nextIndex(level, 0); index < size; index = nextIndex(level, index + 1)) {
        writeCode(codes, 1, index, (depth >> 1) & 1)
        odd[Math.floor(index / run)] += depth & 1
        reached++
      }
    },
    data(): Data {
      if (reached < size || odd.some((count) => count % run)) return {}
      const parities = odd.map((count) => count / run)
      return {
        OWN_CODE_BITS: 1,
        OWN_LAST_CODE: 4,
        OWN_PARITY_RUN: run,
        own_parities: [parities],
        own_codes: [codes],
      }
    },
  }
}
