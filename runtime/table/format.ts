// The table format: how a file begins and ends, and where a state's code lies. The readers and the
// generator both take it from here. docs/format.md tells the same story to other languages.
import { factorial } from '../spaces/cantor.ts'
import type { Layout, Puzzle } from '../types.ts'

export const FORMAT_NAME = 'shortlex'
export const FORMAT_VERSION = 1
export const MAX_MOVES = 255
export const MAX_HARDEST = 10

// A file is one MessagePack map. Its first two entries and its last are fixed bytes, so a reader
// can tell what it holds, and whether it is whole, before it decodes anything:
//
//   SIGNATURE  version  puzzle, layout, depthCounts, hardest, codes  CHECKSUM_KEY  CRC-32 of the rest
//   24 bytes   1 byte                                                11 bytes      4 bytes, big-endian
//
// The map's own header, which counts the entries, is the one byte before the signature.
export const SIGNATURE = '\xa6format\xa8shortlex\xa7version'
export const CHECKSUM_KEY = '\xa8checksum\xc4\x04'
export const CHECKSUM_BYTES = 4

/** Move codes count from 1 in the puzzle's order. This one marks the goal and unreachable states. */
export const NO_MOVE = 0

// A packed code is the move alone, in 1, 2, 4 or 8 bits, so none straddles two bytes. A linked code
// is a byte for the move and then the parent's rank, low byte first. The Magic Board has:
//
//   packed   bit  7 6    5 4    3 2    1 0        linked   byte  0      1        2
//                 rank 3 rank 2 rank 1 rank 0                    move   parent's rank
//
// Either way a move lies in the lowest bits of its code, and code `rank` starts at `rank × bits`.

/** How many bits one state takes. */
export function codeBits({ pieces, moves }: Puzzle, layout: Layout): number {
  if (layout === 'linked') return 8 + 8 * Math.ceil((32 - Math.clz32(factorial(pieces) - 1)) / 8)
  return moves.length < 2 ? 1 : moves.length < 4 ? 2 : moves.length < 16 ? 4 : 8
}

export function codesLength(puzzle: Puzzle, layout: Layout): number {
  return Math.ceil((factorial(puzzle.pieces) * codeBits(puzzle, layout)) / 8)
}

export function readMove(codes: Uint8Array, bits: number, rank: number): number {
  if (bits >= 8) return codes[rank * (bits >> 3)]
  const bit = rank * bits
  return (codes[bit >> 3] >> (bit & 7)) & ((1 << bits) - 1)
}

export function readParent(codes: Uint8Array, bits: number, rank: number): number {
  const start = rank * (bits >> 3)
  let parent = 0
  for (let at = start + (bits >> 3) - 1; at > start; at--) parent = (parent << 8) | codes[at]
  return parent
}

/** Writes one code into zeroed `codes`. A packed code has no room for `parent`. */
export function writeCode(codes: Uint8Array, bits: number, rank: number, move: number, parent = 0): void {
  const start = Math.floor((rank * bits) / 8)
  codes[start] |= move << ((rank * bits) & 7)
  for (let at = start + 1; at < start + (bits >> 3); at++, parent >>= 8) codes[at] = parent
}
