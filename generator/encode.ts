import crc32 from 'crc-32'
import { Packr } from 'msgpackr/pack'
import { CHECKSUM_BYTES, FORMAT_NAME, FORMAT_VERSION } from '../runtime/format.ts'
import type { Table } from '../runtime/types.ts'

/** More than msgpackr needs for the keys, and wants free behind what it writes. */
const SPARE_BYTES = 4096

export function encodeTable({ puzzle, layout, depthCounts, hardest, codes }: Table): Uint8Array {
  // These two options keep msgpackr to standard MessagePack, and the order of keys is the file's.
  const packr = new Packr({ useRecords: false, variableMapSize: true })
  const head = { format: FORMAT_NAME, version: FORMAT_VERSION, puzzle, layout, depthCounts, hardest }

  // Left alone, msgpackr would return a slice of a buffer that it keeps and goes on using.
  packr.useBuffer(Buffer.alloc(3 * packr.pack(head).length + codes.length + SPARE_BYTES))
  const file = packr.pack({ ...head, codes, checksum: new Uint8Array(CHECKSUM_BYTES) })
  packr.useBuffer(Buffer.alloc(SPARE_BYTES))

  const checksumAt = file.length - CHECKSUM_BYTES
  file.writeInt32BE(crc32.buf(file.subarray(0, checksumAt)), checksumAt)
  return new Uint8Array(file.buffer, file.byteOffset, file.length)
}
