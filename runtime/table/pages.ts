// A file of over 1 MiB has a checksum for each page of its long fields, so that a reader can trust a few pages
// without the rest. It is still one MessagePack map, with two more entries:
//
//   SIGNATURE  3  pages  puzzle ... hardest  codes    deep (if any)  pageChecksums  checksum
//   └─────────────── the head ───────────────────┘└─┘     └─┘
//                                                 both in pages
//
// `pages` is four numbers at a fixed place, of 32 bits and big-endian like every checksum:
//
//   seal        the CRC-32 of the head, without these four bytes
//   digest      the CRC-32 of the list of the pages' CRC-32s, so that the seal depends on every page
//   codesAt     where the head ends
//   deepBytes   the length of `deep`, or 0
//
// A page's checksum is its CRC-32, XOR the seal, XOR its number. So it holds in one place of one file.

import { crc32 } from '#crc32'
import { CHECKSUM_BYTES, CHECKSUM_KEY, VERSION_AT } from './format.ts'

/** The first version whose files can have pages. */
export const PAGED_VERSION = 3
export const MAX_UNPAGED_BYTES = 2 ** 20
export const PAGE_BYTES = 1024

export const PAGES_KEY = '\xa5pages\xc4\x10'
export const SEAL_AT = VERSION_AT + 1 + PAGES_KEY.length
export const DIGEST_AT = SEAL_AT + 4
export const CODES_AT_AT = SEAL_AT + 8
export const DEEP_BYTES_AT = SEAL_AT + 12
/** Where the entries that describe the table begin. */
export const FIELDS_AT = SEAL_AT + 16

/** What stands before the bytes of a long field: its key, the token for a `bin` of any length, and that length. */
export const prefixBytes = (key: string) => 1 + key.length + 1 + 4

/** Some bytes of the file. */
export interface Range {
  readonly at: number
  readonly length: number
}

/** Pages in a row, from the one numbered `first`. Only a field's last page can be short. */
export interface Pages extends Range {
  readonly first: number
}

export interface Paging {
  readonly seal: number
  readonly codes: Pages
  readonly deep: Pages
  readonly checksumsAt: number
  readonly fileLength: number
}

export function pageCount(bytes: number): number {
  return Math.ceil(bytes / PAGE_BYTES)
}

/** With pages or without, a head ends with the length of the codes. */
export function codeBytesIn(head: Uint8Array): number {
  return numberAt(head, head.length - 4)
}

/** Where everything lies in the file that has this head. */
export function pagingOf(head: Uint8Array): Paging {
  const codes = { at: head.length, length: codeBytesIn(head), first: 0 }
  const deepBytes = numberAt(head, DEEP_BYTES_AT)
  const deepAt = codes.at + codes.length + (deepBytes && prefixBytes('deep'))
  const deep = { at: deepAt, length: deepBytes, first: pageCount(codes.length) }
  const checksumsAt = deep.at + deep.length + prefixBytes('pageChecksums')
  const checksumsEnd = checksumsAt + CHECKSUM_BYTES * (deep.first + pageCount(deep.length))
  const fileLength = checksumsEnd + CHECKSUM_KEY.length + CHECKSUM_BYTES
  return { seal: numberAt(head, SEAL_AT), codes, deep, checksumsAt, fileLength }
}

/** Up to `count` pages of a field, after its first `skipped`. */
export function somePages(field: Pages, skipped: number, count: number): Pages {
  const start = skipped * PAGE_BYTES
  const length = Math.min(count * PAGE_BYTES, field.length - start)
  return { at: field.at + start, length, first: field.first + skipped }
}

export function checksumsOf({ checksumsAt }: Paging, { first, length }: Pages): Range {
  return { at: checksumsAt + CHECKSUM_BYTES * first, length: CHECKSUM_BYTES * pageCount(length) }
}

export function sealOf(head: Uint8Array): number {
  return crc32(head.subarray(DIGEST_AT), crc32(head.subarray(0, SEAL_AT)))
}

export function crcOfPage(bytes: Uint8Array, page: number): number {
  return crc32(bytes.subarray(page * PAGE_BYTES, (page + 1) * PAGE_BYTES))
}

export function pageChecksum(crc: number, seal: number, number: number): number {
  return (crc ^ seal ^ number) >>> 0
}

export function numberAt(bytes: Uint8Array, at: number): number {
  return ((bytes[at] << 24) | (bytes[at + 1] << 16) | (bytes[at + 2] << 8) | bytes[at + 3]) >>> 0
}
