import { crc32 } from '#crc32'
import type { ShortFields } from '../runtime/table/fields.ts'
import { knownFields } from '../runtime/table/fields.ts'

/** Eight hexadecimal digits that depend on the puzzle, and not on the layout or the release. */
export function fingerprintOf(table: ShortFields): string {
  const { puzzle, listing, goals } = knownFields(table)
  const text = JSON.stringify({ puzzle, listing, goals }, (_, value) =>
    value instanceof Uint8Array ? crc32(value) : value,
  )
  return crc32(new TextEncoder().encode(text)).toString(16).padStart(8, '0')
}
