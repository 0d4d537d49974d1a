// The bytes of a file to a table whose shape can be trusted.

import { crc32 } from '#crc32'
import { describe, ShortlexError } from '../error.ts'
import type { Table } from '../types.ts'
import { knownFields, type ShortFields, versionOf } from './fields.ts'
import { CHECKSUM_BYTES, CHECKSUM_KEY, FORMAT_VERSION, SIGNATURE, SMALL_MAP, VERSION_AT } from './format.ts'
import { malformedField } from './schema.ts'
import { unpackEntries } from './unpack.ts'

/** Checks every byte. The long fields are views of `file`. */
export function decodeFile(file: Uint8Array): Table {
  const version = checkEnvelope(file)
  const table = plainly((): Table => {
    const entries = unpackEntries(file.subarray(1))
    if (file[0] !== SMALL_MAP + entries.length) throw new Error('another number of entries')
    const fields = Object.fromEntries(entries) as unknown as Table
    const { codes, deep } = fields
    return { ...knownFields(fields), codes, ...(deep !== undefined && { deep }) }
  })
  if (!(table.codes instanceof Uint8Array)) throw malformed('codes')
  if ('deep' in table && !(table.deep instanceof Uint8Array)) throw malformed('deep')
  checkFields(table, table.codes.length)
  if (version < versionOf(table)) throw malformed('version')
  return table
}

export function checkFields(fields: ShortFields, codeBytes: number): void {
  const field = malformedField(fields, codeBytes)
  if (field) throw malformed(field)
}

/** Whatever goes wrong before the fields have been looked at, the file is to blame. */
export function plainly<Fields>(unpack: () => Fields): Fields {
  try {
    return unpack()
  } catch {
    throw badTable('the table is malformed: expected a plain MessagePack map that holds a puzzle')
  }
}

export function startsAsTable(start: Uint8Array): boolean {
  return textAt(start, 1, VERSION_AT) === SIGNATURE
}

/** Refuses another kind of file by its first bytes. One that ends within them may be a table that was cut short. */
export function checkSignature(start: Uint8Array): void {
  if (SIGNATURE.startsWith(textAt(start, 1, VERSION_AT))) return
  throw badTable(
    `not a table: got a file that starts ${describe(textAt(start, 0, 16))}, expected a shortlex header`,
  )
}

export function textAt(bytes: Uint8Array, start: number, end: number): string {
  return String.fromCharCode(...bytes.subarray(start, end))
}

/** Returns the format version. */
function checkEnvelope(file: Uint8Array): number {
  const checksumAt = file.length - CHECKSUM_BYTES
  checkSignature(file)
  if (
    checksumAt < VERSION_AT ||
    textAt(file, checksumAt - CHECKSUM_KEY.length, checksumAt) !== CHECKSUM_KEY
  ) {
    throw badTable(
      `the table is cut short or damaged: got ${file.length} bytes, expected a checksum to end them`,
    )
  }
  const stated = new DataView(file.buffer, file.byteOffset).getUint32(checksumAt)
  const actual = crc32(file.subarray(0, checksumAt))
  const version = file[VERSION_AT]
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

function malformed(field: string): ShortlexError {
  return badTable(`the table's "${field}" is malformed`)
}

export function badTable(cause: string): ShortlexError {
  return new ShortlexError('BAD_TABLE', `${cause}; make a new one with "shortlex generate"`)
}
