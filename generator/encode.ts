import { Packr } from 'msgpackr/pack'
import { crc32 } from '#crc32'
import { CHECKSUM_BYTES, CHECKSUM_KEY, FORMAT_NAME, versionOf } from '../runtime/table/format.ts'
import { knownFields } from '../runtime/table/schema.ts'
import type { Table } from '../runtime/types.ts'

const EMPTY_BIN_BYTES = 2
const BIN_32 = 0xc6

/**
 * A table file in three parts: what comes before the codes, the codes, and what follows. The encoder
 * would copy the codes, which may be most of the memory in use, so it gets the file without them.
 */
export function encodeTable(table: Table): Uint8Array[] {
  const { codes } = table
  const shell = new Uint8Array(
    new Packr({ useRecords: false, variableMapSize: true }).pack({
      format: FORMAT_NAME,
      version: versionOf(table),
      ...knownFields({ ...table, codes: new Uint8Array(0) }),
      checksum: new Uint8Array(CHECKSUM_BYTES),
    }),
  )
  const tail = shell.slice(-CHECKSUM_KEY.length - CHECKSUM_BYTES)
  const codesAt = shell.length - tail.length - EMPTY_BIN_BYTES
  const head = shell.slice(0, codesAt + 5)
  head[codesAt] = BIN_32
  new DataView(head.buffer).setUint32(codesAt + 1, codes.length)

  const covered = [head, codes, tail.subarray(0, -CHECKSUM_BYTES)]
  const checksum = covered.reduce((soFar, part) => crc32(part, soFar), 0)
  new DataView(tail.buffer).setUint32(CHECKSUM_KEY.length, checksum)
  return [head, codes, tail]
}
