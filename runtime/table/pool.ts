// The codes of an open file that have been read so far. They lie one after another in the order of their
// coming, so they take as much memory as was read, and at most as much as loading the table would.
import { brokenTable } from '../error.ts'
import { PAGE_BYTES, type Pages, somePages } from './pages.ts'
import type { Source } from './source.ts'

/** A disk gives 4 KiB as soon as it gives one page. */
const BATCH_BITS = 12
const BATCH_BYTES = 1 << BATCH_BITS
const BATCH_PAGES = BATCH_BYTES / PAGE_BYTES
/** Enough for a few answers, which should not have to ask the system for room for all the codes. */
const FIRST_BYTES = 4 * 2 ** 20

/** `readPages` throws unless what it has put into place is right. */
export function createPool(
  codes: Pages,
  readPages: (pages: Pages, into: Uint8Array) => void,
): Source['byteAt'] {
  /** Where each batch lies in the pool. The pool's first is left empty, so 0 means that it has not been read. */
  const places = new Int32Array(Math.ceil(codes.length / BATCH_BYTES))
  const fullBytes = BATCH_BYTES * (1 + places.length)
  let pool = new Uint8Array(Math.min(FIRST_BYTES, fullBytes))
  let end = BATCH_BYTES

  function makeRoom(): void {
    try {
      const larger = new Uint8Array(fullBytes)
      larger.set(pool)
      pool = larger
    } catch {
      // A process with less memory than the table takes can still answer, by reading again.
      places.fill(0)
      end = BATCH_BYTES
    }
  }

  function readBatch(batch: number): number {
    if (batch >= places.length) throw brokenTable()
    if (end === pool.length) makeRoom()
    readPages(somePages(codes, batch * BATCH_PAGES, BATCH_PAGES), pool.subarray(end))
    places[batch] = end
    end += BATCH_BYTES
    return places[batch]
  }

  return (offset) => {
    const batch = offset >>> BATCH_BITS
    const place = places[batch] || readBatch(batch)
    return pool[place + (offset & (BATCH_BYTES - 1))]
  }
}
