// The search never ranks a state. It splits a rank in three:
//
//   rank = (block × 30 + word) × 24 + bit
//           │            │          └ the order of the last four pieces
//           │            └ the order of the two before them, among the last six
//           └ all the pieces before the last six
//
// A move relabels the pieces. States that agree up to some position still agree afterwards, so a
// move carries a block onto a block, and a word onto a word. What happens inside the block depends
// only on how the move reorders its last six pieces: one of 720 shuffles. This file tabulates that.
import { createRanker, invert, rankFrom, stateOf, unrank } from '../../runtime/spaces/cantor.ts'

export const BLOCK_PIECES = 6
export const BLOCK_STATES = 720
export const BLOCK_WORDS = 30
export const WORD_STATES = 24
const WORD_PIECES = 4

/** A link is `source block << SHUFFLE_BITS | shuffle`. */
export const SHUFFLE_BITS = 10
/** A word's number within its block fits in this many bits. */
export const WORD_BITS = 5
export const WORD_MASK = (1 << WORD_BITS) - 1
/** The entries of `images` for one bit shuffle: 256 for each of a word's three bytes. */
const IMAGE_ENTRIES = 3 * 256

/** Makes a function that notes, for each block in a range and each move, which block it brings and how. */
export function createLinker(links: Int32Array, moves: Uint8Array[]): (first: number, end: number) => void {
  const rankers = moves.map(rankFrom)
  const state = new Uint8Array(moves[0].length)
  return (first, end) => {
    for (let block = first, at = first * moves.length; block < end; block++) {
      unrank(block * BLOCK_STATES, state)
      for (const rankSource of rankers) {
        const source = rankSource(state)
        links[at++] = ((source / BLOCK_STATES) << SHUFFLE_BITS) | (source % BLOCK_STATES)
      }
    }
  }
}

/** At `shuffle << WORD_BITS | word`: `start of the word's images << WORD_BITS | its new word`. */
export function tabulateRoutes(): Int32Array {
  const routes = new Int32Array(BLOCK_STATES << WORD_BITS)
  const words = Array.from({ length: BLOCK_WORDS }, (_, word) => stateOf(word * WORD_STATES, BLOCK_PIECES))
  const ranker = createRanker(BLOCK_PIECES)
  for (let shuffle = 0; shuffle < BLOCK_STATES; shuffle++) {
    // A link's shuffle is the state of the source block that lands first in the new block.
    ranker.setStart(stateOf(shuffle, BLOCK_PIECES))
    for (let word = 0; word < BLOCK_WORDS; word++) {
      const rank = ranker.rank(words[word])
      const images = (rank % WORD_STATES) * IMAGE_ENTRIES
      routes[(shuffle << WORD_BITS) | word] = (images << WORD_BITS) | (rank / WORD_STATES)
    }
  }
  return routes
}

/** For each of the 24 bit shuffles and each byte of a word, where that byte's bits end up. */
export function tabulateImages(): Int32Array {
  const images = new Int32Array(WORD_STATES * IMAGE_ENTRIES)
  const orders = Array.from({ length: WORD_STATES }, (_, rank) => stateOf(rank, WORD_PIECES))
  orders.forEach((shuffle, index) => {
    const rankShuffled = rankFrom(invert(shuffle))
    orders.forEach((order, bit) => {
      const image = 1 << rankShuffled(order)
      const table = index * IMAGE_ENTRIES + (bit >> 3) * 256
      const mask = 1 << (bit & 7)
      for (let lower = 0; lower < mask; lower++) images[table + mask + lower] = images[table + lower] | image
    })
  })
  return images
}
