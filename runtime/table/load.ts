import crc32 from 'crc-32'
import { unpack } from 'msgpackr/unpack'
import { badArgument } from '../arguments.ts'
import { describe, ShortlexError } from '../error.ts'
import { createSolver } from '../solver.ts'
import type { Solver, Table } from '../types.ts'
import { CHECKSUM_BYTES, CHECKSUM_KEY, FORMAT_VERSION, SIGNATURE } from './format.ts'
import { malformedField } from './schema.ts'

/** Opens a table file. The solver keeps a view of `bytes`, not a copy, so leave them as they are. */
export function loadTable(bytes: Uint8Array | ArrayBuffer): Solver {
  const file = viewOf(bytes)
  checkEnvelope(file)
  const table = decode(file)
  const field = malformedField(table)
  if (field) throw badTable(`the table's "${field}" is malformed`)
  return createSolver(table)
}

/** Always a new view, since msgpackr leaves a property on the one that it is given. */
function viewOf(bytes: Uint8Array | ArrayBuffer): Uint8Array {
  if (ArrayBuffer.isView(bytes)) return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  if (bytes instanceof ArrayBuffer) return new Uint8Array(bytes)
  throw badArgument(`got ${describe(bytes)}, expected the bytes of a table file`)
}

function checkEnvelope(file: Uint8Array): void {
  const textAt = (start: number, end: number) => String.fromCharCode(...file.subarray(start, end))
  const versionAt = 1 + SIGNATURE.length
  const checksumAt = file.length - CHECKSUM_BYTES
  if (!SIGNATURE.startsWith(textAt(1, versionAt))) {
    throw badTable(
      `not a table: got a file that starts ${describe(textAt(0, 16))}, expected a shortlex header`,
    )
  }
  if (checksumAt < versionAt || textAt(checksumAt - CHECKSUM_KEY.length, checksumAt) !== CHECKSUM_KEY) {
    throw badTable(
      `the table is cut short or damaged: got ${file.length} bytes, expected a checksum to end them`,
    )
  }
  const stated = new DataView(file.buffer, file.byteOffset).getUint32(checksumAt)
  const actual = crc32.buf(file.subarray(0, checksumAt)) >>> 0
  const version = file[versionAt]
  const versions = `got format version ${version}, expected ${FORMAT_VERSION}`
  if (actual !== stated) {
    const also = version > FORMAT_VERSION ? `, or from a newer release (${versions})` : ''
    throw badTable(
      `the table is damaged${also}: got checksum ${actual.toString(16)}, expected ${stated.toString(16)}`,
    )
  }
  if (version > FORMAT_VERSION) {
    throw new ShortlexError(
      'NEWER_FORMAT',
      `the table is from a newer release: ${versions}; upgrade shortlex`,
    )
  }
  if (version !== FORMAT_VERSION) throw badTable(`the table is malformed: ${versions}`)
}

/** Keeps only the fields that the format names. */
function decode(file: Uint8Array): Table {
  try {
    const { puzzle, layout, depthCounts, hardest, codes }: Table = unpack(file)
    const { name, pieces, grid } = puzzle
    const moves = puzzle.moves.map(({ name, state }) => ({ name, state }))
    const known = { ...(name !== undefined && { name }), pieces, moves, ...(grid !== undefined && { grid }) }
    return { puzzle: known, layout, depthCounts, hardest, codes }
  } catch {
    throw badTable('the table is malformed: expected a MessagePack map that holds a puzzle')
  }
}

function badTable(cause: string): ShortlexError {
  return new ShortlexError('BAD_TABLE', `${cause}; make a new one with "shortlex generate"`)
}
