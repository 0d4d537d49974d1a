// What external.h must know of a table file: where its codes lie, and how to check a page of them.
import { crc32 } from '#crc32'
import { headLength } from '../../../runtime/table/head.ts'
import { type FromFile, loadTable } from '../../../runtime/table/load.ts'
import { PAGE_BYTES, pagingOf } from '../../../runtime/table/pages.ts'
import type { Solver, Table } from '../../../runtime/types.ts'
import { encodeTable } from '../../encode.ts'
import { joined } from '../../memory.ts'
import { type TableSource, tableOf } from '../../source.ts'
import type { Data } from './data.ts'

/** So many take 16 KiB of flash. A larger file without checksums gets longer pages. */
const MAX_CHECKSUMS = 4096

/** The file that a solver came from, which an earlier release may have laid out. Failing that, the one that this writes. */
export function fileOf(source: TableSource): Uint8Array {
  const solver = (source as Solver)?.table ? source : loadTable(source as Uint8Array)
  return (solver as Partial<FromFile>).readFile?.() ?? joined(encodeTable(tableOf(solver)))
}

/** The table's codes are a view of `file`. */
export function externalData(file: Uint8Array, { codes }: Table): Data {
  const head = file.subarray(0, codes.byteOffset - file.byteOffset)
  return {
    OWN_CODES_AT: head.length,
    OWN_CODE_BYTES: codes.length,
    own_crc_steps: Array.from({ length: 256 }, (_, byte) => crcStep(byte)),
    ...(headLength(head) === head.length ? checksumsInFile(head) : checksumsInHeader(codes)),
  }
}

function checksumsInFile(head: Uint8Array): Data {
  const { seal, checksumsAt } = pagingOf(head)
  return { OWN_PAGE_BYTES: PAGE_BYTES, OWN_SEAL: seal, OWN_CHECKSUMS_AT: checksumsAt }
}

function checksumsInHeader(codes: Uint8Array): Data {
  let pageBytes = PAGE_BYTES
  while (pageBytes * MAX_CHECKSUMS < codes.length) pageBytes *= 2
  const checksums = new DataView(new ArrayBuffer(4 * Math.ceil(codes.length / pageBytes)))
  for (let page = 0; page * pageBytes < codes.length; page++) {
    checksums.setUint32(4 * page, crc32(codes.subarray(page * pageBytes, (page + 1) * pageBytes)))
  }
  return { OWN_PAGE_BYTES: pageBytes, own_checksums: [new Uint8Array(checksums.buffer)] }
}

/** What a byte adds to a CRC, low byte first. zlib inverts a CRC before and after, which this undoes. */
function crcStep(byte: number): number[] {
  const step = ~crc32(Uint8Array.of(byte), 0xffffffff)
  return [step, step >> 8, step >> 16, step >> 24]
}
