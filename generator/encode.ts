import crc32 from 'crc-32'
import { Packr } from 'msgpackr/pack'
import { CHECKSUM_BYTES, CHECKSUM_KEY, FORMAT_NAME, FORMAT_VERSION } from '../runtime/table/format.ts'
import type { Table } from '../runtime/types.ts'

const EMPTY_BIN_BYTES = 2
const BIN_32 = 0xc6

/**
 * A table file in three parts: what comes before the codes, the codes, and what follows. msgpackr
 * would copy the codes, which may be most of the memory in use, so it packs the file without them.
 */
export function encodeTable({ puzzle, layout, depthCounts, hardest, codes }: Table): Uint8Array[] {
  // These two options keep msgpackr to standard MessagePack, and the order of keys is the file's.
  const shell = new Packr({ useRecords: false, variableMapSize: true }).pack({
    format: FORMAT_NAME,
    version: FORMAT_VERSION,
    puzzle,
    layout,
    depthCounts,
    hardest,
    codes: new Uint8Array(0),
    checksum: new Uint8Array(CHECKSUM_BYTES),
  })
  const tail = Buffer.from(shell.subarray(-CHECKSUM_KEY.length - CHECKSUM_BYTES))
  const codesHeader = Buffer.of(BIN_32, 0, 0, 0, 0)
  codesHeader.writeUInt32BE(codes.length, 1)
  const head = Buffer.concat([shell.subarray(0, -tail.length - EMPTY_BIN_BYTES), codesHeader])

  const covered = [head, codes, tail.subarray(0, -CHECKSUM_BYTES)]
  const checksum = covered.reduce((soFar, part) => crc32.buf(part, soFar), 0)
  tail.writeInt32BE(checksum, CHECKSUM_KEY.length)
  return [head, codes, tail]
}
