// The table format: how a file begins and ends, and where an index's code lies. The readers and the
// generator both take it from here, and what a code means from layouts/.
// docs/format.md tells the same story to other languages.

export const FORMAT_NAME = 'shortlex'
export const FORMAT_VERSION = 3
export const MAX_POINTS = 255
export const MAX_MOVES = 255
export const MAX_HARDEST = 10
export const MAX_DEPTH = 10_000
/** Under 2 GiB, so that the place of a byte among the codes is a 32-bit integer. */
export const MAX_CODE_BYTES = 2 ** 31 - 2 ** 21

// A file is one MessagePack map. Its first two entries and its last are fixed bytes, so a reader
// can tell what it holds, and whether it is whole, before it decodes anything:
//
//   SIGNATURE  version  the fields of a Table, the long ones last    CHECKSUM_KEY  CRC-32 of the rest
//   24 bytes   1 byte                                                11 bytes      4 bytes, big-endian
//
// The map's own header, which counts the entries, is the one byte before the signature.
export const SMALL_MAP = 0x80
export const SIGNATURE = '\xa6format\xa8shortlex\xa7version'
/** After the map's header and the signature. */
export const VERSION_AT = 25
export const CHECKSUM_KEY = '\xa8checksum\xc4\x04'
export const CHECKSUM_BYTES = 4

// Code `index` starts at bit `index × bits`. One of under 8 bits never straddles two bytes, and a wider one
// has the code proper in its first byte. With 2 bits:
//
//   bit  7 6     5 4     3 2     1 0
//        index 3 index 2 index 1 index 0

/** Marks an index that is out of reach and, where codes are moves, a goal. */
export const NO_CODE = 0

/** The byte in which a code starts. A bit's number can pass 2^31, where `>> 3` would wrap round. A byte's cannot. */
export function byteOf(bits: number, index: number): number {
  return ((index * bits) / 8) | 0
}

/** Takes a code out of the byte in which it starts. */
export function codeIn(byte: number, bits: number, index: number): number {
  return bits < 8 ? (byte >> ((index * bits) & 7)) & ((1 << bits) - 1) : byte
}

export function readCode(codes: Uint8Array, bits: number, index: number): number {
  return codeIn(codes[byteOf(bits, index)], bits, index)
}

/** Writes one code into zeroed `codes`. Only one of several bytes has room for `parent`. */
export function writeCode(codes: Uint8Array, bits: number, index: number, code: number, parent = 0): void {
  const start = byteOf(bits, index)
  codes[start] |= code << ((index * bits) & 7)
  for (let at = start + 1; at < start + (bits >> 3); at++, parent >>= 8) codes[at] = parent
}
