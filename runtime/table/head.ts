// Opens a file with pages from its head alone, and checks pages as they come. How bytes are got is the caller's affair.

import type { ShortlexError } from '../error.ts'
import { WHOLE_LAYOUTS } from '../layouts/all.ts'
import type { Table } from '../types.ts'
import { badTable, checkFields, decodeFile, plainly, textAt } from './decode.ts'
import { knownFields, type ShortFields } from './fields.ts'
import { CHECKSUM_BYTES, FORMAT_VERSION, SIGNATURE, VERSION_AT } from './format.ts'
import {
  CODES_AT_AT,
  crcOfPage,
  FIELDS_AT,
  numberAt,
  PAGED_VERSION,
  PAGES_KEY,
  type Pages,
  type Paging,
  pageChecksum,
  pageCount,
  pagingOf,
  prefixBytes,
  type Range,
  SEAL_AT,
  sealOf,
} from './pages.ts'
import { unpackEntries } from './unpack.ts'

/** What a reader asks for first. It holds the whole head, unless there are many moves, goals or listed states. */
export const START: Range = { at: 0, length: 16 * 1024 }

export interface Head {
  readonly fields: ShortFields
  readonly paging: Paging
}

/** How long the head is of the file that starts so. Undefined if it has no pages that this release knows. */
export function headLength(start: Uint8Array): number | undefined {
  const version = start[VERSION_AT]
  const opening = SIGNATURE + String.fromCharCode(version) + PAGES_KEY
  const hasPages = textAt(start, 1, SEAL_AT) === opening && start.length >= FIELDS_AT
  return hasPages && version >= PAGED_VERSION && version <= FORMAT_VERSION
    ? numberAt(start, CODES_AT_AT)
    : undefined
}

/** Undefined for a layout that reads all over its codes, and so must be loaded whole. */
export function decodeHead(head: Uint8Array, fileLength: number | undefined): Head | undefined {
  if (head.length < FIELDS_AT || sealOf(head) !== numberAt(head, SEAL_AT)) {
    throw badTable('the table is damaged: got a head that does not match its checksum')
  }
  const paging = pagingOf(head)
  if (fileLength !== undefined && fileLength !== paging.fileLength)
    throw cutShort(fileLength, paging.fileLength)
  const fields = fieldsIn(head)
  if (!Object.hasOwn(WHOLE_LAYOUTS, fields.layout)) return undefined
  checkFields(fields, paging.codes.length)
  return { fields, paging }
}

/** The fields of a head, as they stand. */
export function fieldsIn(head: Uint8Array): ShortFields {
  const entries = head.subarray(1, -prefixBytes('codes'))
  return plainly(() => knownFields(Object.fromEntries(unpackEntries(entries)) as unknown as ShortFields))
}

export function checkPages({ seal }: Paging, pages: Pages, bytes: Uint8Array, checksums: Uint8Array): void {
  for (let page = 0; page < pageCount(pages.length); page++) {
    const number = pages.first + page
    if (pageChecksum(crcOfPage(bytes, page), seal, number) !== numberAt(checksums, CHECKSUM_BYTES * page)) {
      throw badTable(
        `the table is damaged, or was replaced while open: got a wrong checksum for page ${number}`,
      )
    }
  }
}

/** Checks every byte of a file, and that it is still the one that was opened. */
export function decodeSameFile({ seal }: Paging, file: Uint8Array): Table {
  const table = decodeFile(file)
  if (numberAt(file, SEAL_AT) === seal) return table
  throw badTable('the table was replaced while open: got another, expected the same')
}

/**
 * The table that an engine works with. Its long fields are read when they are first asked for, and are
 * hidden from whatever goes through all of its fields.
 */
export function lazyTable({ fields, paging }: Head, codes: () => Uint8Array, deep: () => Uint8Array): Table {
  const long = { codes: { get: codes }, ...(paging.deep.length && { deep: { get: deep } }) }
  return Object.defineProperties({ ...fields }, long) as Table
}

export function cutShort(got: number, expected: number): ShortlexError {
  return badTable(`the table is cut short or damaged: got ${got} bytes, expected ${expected}`)
}
