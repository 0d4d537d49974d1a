// The block search never ranks a state. It splits an index in three, by two tails of the chain:
//
//   index = (block × words + word) × bits + bit        12 pieces:  30 words of 24 bits
//            │               │              └ the last levels      a 2x2x2:    27 words of 27 bits
//            │               └ the levels before those
//            └ all the rest
//
// A move carries a block onto a block, and a word onto a word. What happens inside the block is one
// row of its subgroup's multiplication table: a shuffle. This file tabulates the shuffles.
import { identity, invert } from '../../runtime/permutation.ts'
import { baseOf, type Chain, createSifter, elementOf, imagesOf } from '../../runtime/spaces/chain.ts'
import type { Plan } from '../../runtime/spaces/space.ts'
import { levelsOf, tailOf, WORD_STATES } from '../tail.ts'

/** A set of a block's words fits an integer. */
export const MAX_WORDS = 32

export interface BlockShape {
  /** The subgroup of one block. */
  readonly levels: Chain
  readonly wordStates: number
  readonly blockWords: number
  readonly blockStates: number
  /** A word's bits are looked up in four parts of this many. */
  readonly partBits: number
}

export function shapeOf(plan: Plan): BlockShape {
  const wordStates = tailOf(levelsOf(plan), WORD_STATES).order
  const { levels, order } = tailOf(levelsOf(plan), wordStates * MAX_WORDS)
  return {
    levels,
    wordStates,
    blockWords: order / wordStates,
    blockStates: order,
    partBits: Math.ceil(wordStates / 4),
  }
}

export interface Shuffles {
  /** At `shuffle × MAX_WORDS + word`: `where the word's images start × MAX_WORDS + its new word`. */
  readonly routes: Int32Array
  /** For each way to shuffle a word, each of its four parts and each value of that: where those bits go. */
  readonly images: Int32Array
}

/** A shuffle's number is the state of the source block that lands first in the new block. */
export function tabulateShuffles({
  levels,
  wordStates,
  blockWords,
  blockStates,
  partBits,
}: BlockShape): Shuffles {
  const points = levels[0]?.cosets[0].length ?? 0
  const sift = createSifter(levels)
  const scratch = identity(points)
  const upTo = (count: number, step: number) => Array.from({ length: count }, (_, at) => at * step)
  /** Where each of `states` lands under each of `shuffles`. */
  const tabulate = (shuffles: number[], states: number[]) => {
    const bases = states.map((state) => imagesOf(levels, state, baseOf(levels)))
    const inverses = shuffles.map((shuffle) => invert(elementOf(levels, shuffle, points)))
    return inverses.map((inverse) => bases.map((base) => sift(inverse, base, scratch)))
  }
  const [firsts, bits] = [upTo(blockWords, wordStates), upTo(wordStates, 1)]
  const bitByBit = tabulate(bits, bits)
  const [firstByFirst, firstByBit] = [tabulate(firsts, firsts), tabulate(bits, firsts)]

  // Each shuffle is a word's first state times one of the first word, so three small tables give them all.
  const imageEntries = 4 << partBits
  const inverseBit = bitByBit.map((row) => row[0])
  const routes = new Int32Array(blockStates * MAX_WORDS)
  for (let shuffle = 0; shuffle < blockStates; shuffle++) {
    const outer = firstByFirst[Math.floor(shuffle / wordStates)]
    const inner = firstByBit[shuffle % wordStates]
    for (let word = 0; word < blockWords; word++) {
      const landing = inner[Math.floor(outer[word] / wordStates)]
      const bit = bitByBit[inverseBit[landing % wordStates]][outer[word] % wordStates]
      routes[shuffle * MAX_WORDS + word] =
        inverseBit[bit] * imageEntries * MAX_WORDS + Math.floor(landing / wordStates)
    }
  }

  const images = new Int32Array(wordStates * imageEntries)
  bitByBit.forEach((landings, shuffle) => {
    landings.forEach((landing, bit) => {
      const table = shuffle * imageEntries + (Math.floor(bit / partBits) << partBits)
      const mask = 1 << (bit % partBits)
      for (let lower = 0; lower < mask; lower++)
        images[table + mask + lower] = images[table + lower] | (1 << landing)
    })
  })
  return { routes, images }
}
