// The block search never ranks a state. It splits an index in three, by two tails of the chain:
//
//   index = (block × words + word) × bits + bit        12 pieces:  30 words of 24 bits
//            │               │              └ the last levels      a 2x2x2:    27 words of 27 bits
//            │               └ the levels before those
//            └ all the rest
//
// The shorter tail's blocks are just small enough to be the bits of an integer, a word. So a move carries a
// block onto a block, and a word onto a word. What happens inside the block is one row of its subgroup's
// multiplication table: a shuffle.

import { codeBits } from '../../runtime/layouts/all.ts'
import type { IndexedSpace } from '../../runtime/spaces/space.ts'
import { levelsOf, tailOf, WORD_STATES } from '../tail.ts'
import type { Search } from './kernel.ts'

/** A set of a block's words fits an integer. */
export const MAX_WORDS = 32
/** Few enough to share out evenly, enough for a chunk's frontier to lie on few pages. */
const CHUNK_WORDS = 2 ** 15
const MAX_OUTER_BLOCKS = 64
const MIN_BLOCKS = 256

export type Dimensions = ReturnType<typeof dimensionsOf>

export function dimensionsOf({ outline, layout }: Search, { size }: IndexedSpace) {
  const chain = levelsOf(outline)
  const moveCount = outline.puzzle.moves.length
  const wordStates = tailOf(chain, WORD_STATES).order
  // A small puzzle is done sooner than the shuffles of a large block are tabulated.
  const { levels, order: blockStates } = tailOf(
    chain,
    Math.min(wordStates * MAX_WORDS, Math.max(wordStates, size / MIN_BLOCKS)),
  )
  const [blocks, blockWords] = [size / blockStates, blockStates / wordStates]
  // Longer outer blocks (links.ts) leave fewer links to find, but a larger table of them to fill. This balances the two.
  const worthwhile = Math.min(Math.cbrt((blocks * moveCount) / blockStates) * 1.5, MAX_OUTER_BLOCKS)
  const outerBlocks = tailOf(chain, blockStates * Math.max(1, worthwhile)).order / blockStates
  // A multiple of 32, so that every chunk's codes are whole integers.
  const unit = 32 * outerBlocks
  const chunkBlocks = unit * Math.ceil(Math.min(CHUNK_WORDS / blockWords, blocks) / unit)
  const bits = codeBits(outline.puzzle, layout, size)
  const planeCount = layout === 'depths' ? bits : Math.max(2, 32 - Math.clz32(moveCount))
  const chunkCodes = (chunkBlocks * blockStates * bits) / 32
  return {
    /** The subgroup of one block. */
    levels,
    moveCount,
    wordStates,
    /** A word's bits are looked up in three parts of this many. */
    partBits: Math.ceil(wordStates / 3),
    blockWords,
    blockStates,
    blocks,
    outerBlocks,
    chunkBlocks,
    chunks: Math.ceil(blocks / chunkBlocks),
    codeBits: bits,
    planeCount,
    /** How many integers a chunk's codes take, and how many it has for them and its records. */
    chunkCodes,
    chunkLength: Math.max(chunkBlocks * blockWords * (1 + planeCount), chunkCodes),
  }
}
