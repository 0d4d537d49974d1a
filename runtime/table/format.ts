// The table format: how a file begins and ends, and where a state's code lies. The readers and the
// generator both take it from here. docs/format.md tells the same story to other languages.
import type { Layout, Puzzle, Table } from '../types.ts'

export const FORMAT_NAME = 'shortlex'
export const FORMAT_VERSION = 2
export const LAYOUTS: readonly Layout[] = ['linked', 'packed', 'depths']
export const MAX_POINTS = 255
export const MAX_MOVES = 255
export const MAX_HARDEST = 10
export const MAX_DEPTH = 10_000
/** Node reads a file of under 2 GiB in one call. This leaves room for all that is not codes. */
export const MAX_CODE_BYTES = 2 ** 31 - 2 ** 21

// A file is one MessagePack map. Its first two entries and its last are fixed bytes, so a reader
// can tell what it holds, and whether it is whole, before it decodes anything:
//
//   SIGNATURE  version  the fields of a Table, with the codes last   CHECKSUM_KEY  CRC-32 of the rest
//   24 bytes   1 byte                                                11 bytes      4 bytes, big-endian
//
// The map's own header, which counts the entries, is the one byte before the signature.
export const SIGNATURE = '\xa6format\xa8shortlex\xa7version'
export const CHECKSUM_KEY = '\xa8checksum\xc4\x04'
export const CHECKSUM_BYTES = 4

/** The oldest version that can hold a table, which is the one that its file states. */
export function versionOf({ puzzle, space, layout }: Pick<Table, 'puzzle' | 'space' | 'layout'>): number {
  return space || layout === 'depths' || puzzle.pieces > 12 || puzzle.grid?.flat().includes(0) ? 2 : 1
}

/** Whether `hardest` holds states to reach from the solved state. Otherwise they are states to solve. */
export function countsFromSolved({ space }: Pick<Table, 'space'>): boolean {
  return space === undefined || space === 'group'
}

// A packed code is the first move of an answer, counted from 1, in 1, 2, 4 or 8 bits, so that none
// straddles two bytes. A linked code is a byte for that move and then the parent's index, low byte
// first. A code of `depths` is 1 + the answer's length modulo 3, in 2 bits. The Magic Board has:
//
//   packed   bit  7 6     5 4     3 2     1 0        linked   byte  0      1        2
//                 index 3 index 2 index 1 index 0                   move   parent's index
//
// In every layout, code `index` starts at bit `index × bits`.

/** Marks an index that is out of reach and, where codes are moves, the goal. */
export const NO_CODE = 0

/** How many bits a code takes in a table of `size` indexes. */
export function codeBits({ moves }: Puzzle, layout: Layout, size: number): number {
  if (layout === 'linked') return 8 + 8 * Math.ceil(Math.log2(size) / 8)
  if (layout === 'depths') return 2
  return moves.length < 2 ? 1 : moves.length < 4 ? 2 : moves.length < 16 ? 4 : 8
}

export function codesLength(puzzle: Puzzle, layout: Layout, size: number): number {
  return Math.ceil((size * codeBits(puzzle, layout, size)) / 8)
}

export function depthCode(depth: number): number {
  return 1 + (depth % 3)
}

/** No answer is longer. A sliding puzzle's other targets can lie farther, by the way of their blank. */
export function longestAnswer({ puzzle, space, depthCounts }: Table): number {
  const diameter = depthCounts.length - 1
  return space === 'sliding' && !puzzle.targets ? diameter + puzzle.pieces - 1 : diameter
}

export function readCode(codes: Uint8Array, bits: number, index: number): number {
  if (bits >= 8) return codes[index * (bits >> 3)]
  // A bit's number can pass 2^31, where `>> 3` would wrap round. A byte's cannot.
  const bit = index * bits
  return (codes[(bit / 8) | 0] >> (bit & 7)) & ((1 << bits) - 1)
}

export function readParent(codes: Uint8Array, bits: number, index: number): number {
  const start = index * (bits >> 3)
  let parent = 0
  for (let at = start + (bits >> 3) - 1; at > start; at--) parent = (parent << 8) | codes[at]
  return parent
}

/** Writes one code into zeroed `codes`. Only a linked code has room for `parent`. */
export function writeCode(codes: Uint8Array, bits: number, index: number, code: number, parent = 0): void {
  const start = ((index * bits) / 8) | 0
  codes[start] |= code << ((index * bits) & 7)
  for (let at = start + 1; at < start + (bits >> 3); at++, parent >>= 8) codes[at] = parent
}
