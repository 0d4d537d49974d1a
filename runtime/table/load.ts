import { crc32 } from '#crc32'
import { badArgument, checkOptions } from '../arguments.ts'
import { describe, ShortlexError } from '../error.ts'
import { anyReader } from '../layouts/all.ts'
import { checkMaxDepth } from '../layouts/limit.ts'
import { createSolver } from '../solver.ts'
import type { Solver, Table } from '../types.ts'
import { CHECKSUM_BYTES, CHECKSUM_KEY, FORMAT_VERSION, SIGNATURE, SMALL_MAP, versionOf } from './format.ts'
import { knownFields, malformedField } from './schema.ts'
import { unpackEntries } from './unpack.ts'

export interface LoadOptions {
  /** A longer answer throws TOO_FAR. A `near` table searches this deep, however long that takes. */
  maxDepth?: number | undefined
}

/** Opens a table file. The solver keeps a view of `bytes`, not a copy, so leave them as they are. */
export function loadTable(bytes: Uint8Array | ArrayBuffer, options: LoadOptions = {}): Solver {
  const { maxDepth } = checkOptions(options, { maxDepth: 'number' })
  checkMaxDepth(maxDepth)
  const file = viewOf(bytes)
  const version = checkEnvelope(file)
  const table = decodeTable(file)
  const field = malformedField(table) ?? (version < versionOf(table) && 'version')
  if (field) throw badTable(`the table's "${field}" is malformed`)
  return createSolver(table, anyReader(table, maxDepth))
}

function viewOf(bytes: Uint8Array | ArrayBuffer): Uint8Array {
  // Not `instanceof`, which fails for a buffer from a frame or a test runner's sandbox.
  const isBuffer = /ArrayBuffer]$/.test(Object.prototype.toString.call(bytes))
  if (!isBuffer && !ArrayBuffer.isView(bytes)) {
    const got = (bytes as unknown) instanceof Promise ? 'a promise that was not awaited' : describe(bytes)
    throw badArgument(`got ${got}, expected the bytes of a table file`)
  }
  if (!bytes.byteLength) throw badTable('the table is cut short, or its buffer was transferred: got 0 bytes')
  return ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes)
}

/** Returns the format version. */
function checkEnvelope(file: Uint8Array): number {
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
  const actual = crc32(file.subarray(0, checksumAt))
  const version = file[versionAt]
  const versions = `got format version ${version}, expected at most ${FORMAT_VERSION}`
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
  return version
}

function decodeTable(file: Uint8Array): Table {
  try {
    const entries = unpackEntries(file.subarray(1))
    if (file[0] !== SMALL_MAP + entries.length) throw new Error('another number of entries')
    return knownFields(Object.fromEntries(entries) as unknown as Table)
  } catch {
    throw badTable('the table is malformed: expected a plain MessagePack map that holds a puzzle')
  }
}

function badTable(cause: string): ShortlexError {
  return new ShortlexError('BAD_TABLE', `${cause}; make a new one with "shortlex generate"`)
}
