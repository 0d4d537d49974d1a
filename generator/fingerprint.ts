import { crc32 } from '#crc32'
import type { Header } from '../runtime/table/format.ts'
import { knownHeader } from '../runtime/table/schema.ts'

/** Eight hexadecimal digits that depend on the puzzle, and not on the layout or the release. */
export function fingerprintOf(table: Header): string {
  const { puzzle, listing, goals } = knownHeader(table)
  const text = JSON.stringify({ puzzle, listing, goals }, (_, value) =>
    value instanceof Uint8Array ? crc32(value) : value,
  )
  return crc32(new TextEncoder().encode(text)).toString(16).padStart(8, '0')
}
