// A table to the bytes of its file. msgpackr would copy the long fields, which may be most of the memory in
// use, so it gets the others, and the file comes in parts.
import { Packr } from 'msgpackr/pack'
import { crc32 } from '#crc32'
import { knownFields, versionOf } from '../runtime/table/fields.ts'
import { CHECKSUM_BYTES, FORMAT_NAME, SMALL_MAP } from '../runtime/table/format.ts'
import {
  CODES_AT_AT,
  crcOfPage,
  DEEP_BYTES_AT,
  DIGEST_AT,
  FIELDS_AT,
  MAX_UNPAGED_BYTES,
  PAGED_VERSION,
  pageChecksum,
  pageCount,
  SEAL_AT,
  sealOf,
} from '../runtime/table/pages.ts'
import type { Table } from '../runtime/types.ts'
import { joined } from './memory.ts'

const BIN_32 = 0xc6

/** A file with gaps for the bytes of its long fields, and with zeros for all that is worked out from those. */
interface Frame {
  /** All that comes before the codes. */
  head: Uint8Array
  deepPrefix: Uint8Array
  checksumsPrefix: Uint8Array
  /** None in a file without pages. */
  pages: number
  tail: Uint8Array
  fileLength: number
}

/** The parts of the file, in order. The first is its head. */
export function encodeTable(table: Table): Uint8Array[] {
  const { codes, deep = new Uint8Array() } = table
  const { head, deepPrefix, checksumsPrefix, pages, tail } = frameOf(table, codes.length)
  const checksums = pages ? sealPages(head, codes, deep) : new Uint8Array()
  const body = [head, codes, deepPrefix, deep, checksumsPrefix, checksums].filter((part) => part.length)
  const covered = [...body, tail.subarray(0, -CHECKSUM_BYTES)]
  const checksum = covered.reduce((soFar, part) => crc32(part, soFar), 0)
  viewOf(tail).setUint32(tail.length - CHECKSUM_BYTES, checksum)
  return [...body, tail]
}

/** The exact size of the file that this table makes, once it has so many bytes of codes. */
export function fileLength(table: Omit<Table, 'codes'>, codeBytes: number): number {
  return frameOf(table, codeBytes).fileLength
}

function frameOf(table: Omit<Table, 'codes'>, codeBytes: number): Frame {
  const deepBytes = table.deep?.length ?? 0
  const frame = (version: number, pages: number): Frame => {
    const entries = {
      format: FORMAT_NAME,
      version,
      ...(pages && { pages: new Uint8Array(FIELDS_AT - SEAL_AT) }),
      ...knownFields(table),
    }
    const head = joined([pack(entries), prefix('codes', codeBytes)])
    const deepPrefix = deepBytes ? prefix('deep', deepBytes) : new Uint8Array()
    const checksumsPrefix = pages ? prefix('pageChecksums', CHECKSUM_BYTES * pages) : new Uint8Array()
    const tail = pack({ checksum: new Uint8Array(CHECKSUM_BYTES) }).subarray(1)
    const more = [head, deepPrefix, checksumsPrefix, tail].filter((part) => part.length)
    head[0] = SMALL_MAP + Object.keys(entries).length + more.length
    const fileLength = more.reduce(
      (sum, part) => sum + part.length,
      codeBytes + deepBytes + CHECKSUM_BYTES * pages,
    )
    return { head, deepPrefix, checksumsPrefix, pages, tail, fileLength }
  }
  const unpaged = frame(versionOf(table), 0)
  if (unpaged.fileLength <= MAX_UNPAGED_BYTES) return unpaged
  return frame(PAGED_VERSION, pageCount(codeBytes) + pageCount(deepBytes))
}

/** Fills in the head's `pages`, and returns the pages' checksums. */
function sealPages(head: Uint8Array, codes: Uint8Array, deep: Uint8Array): Uint8Array {
  const checksums = new Uint8Array(CHECKSUM_BYTES * (pageCount(codes.length) + pageCount(deep.length)))
  const [list, numbers] = [viewOf(checksums), viewOf(head)]
  let count = 0
  for (const field of [codes, deep]) {
    for (let page = 0; page < pageCount(field.length); page++)
      list.setUint32(CHECKSUM_BYTES * count++, crcOfPage(field, page))
  }
  numbers.setUint32(DIGEST_AT, crc32(checksums))
  numbers.setUint32(CODES_AT_AT, head.length)
  numbers.setUint32(DEEP_BYTES_AT, deep.length)
  const seal = sealOf(head)
  numbers.setUint32(SEAL_AT, seal)
  for (let page = 0, at = 0; page < count; page++, at += CHECKSUM_BYTES) {
    list.setUint32(at, pageChecksum(list.getUint32(at), seal, page))
  }
  return checksums
}

/** What stands before the bytes of a long field. Its length always takes 32 bits. */
function prefix(key: string, length: number): Uint8Array {
  const bytes = Uint8Array.of(...pack(key), BIN_32, 0, 0, 0, 0)
  viewOf(bytes).setUint32(bytes.length - 4, length)
  return bytes
}

/** A copy, because msgpackr hands out a view of a buffer that it goes on using. */
function pack(value: unknown): Uint8Array {
  return new Uint8Array(new Packr({ useRecords: false, variableMapSize: true }).pack(value))
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
}
