// What each shuffle does to a block's words and bits. See blocks.ts.
import { identity, invert } from '../../runtime/permutation.ts'
import { baseOf, createSifter, elementOf, imagesOf } from '../../runtime/spaces/chain.ts'
import { type Dimensions, MAX_WORDS } from './blocks.ts'

export interface Shuffles {
  /** At `shuffle × MAX_WORDS + word`: `where the word's images start × MAX_WORDS + its new word`. */
  readonly routes: Int32Array
  /** For each way to shuffle a word, each of its three parts and each value of that: where those bits go. */
  readonly images: Int32Array
}

/** A shuffle's number is the state of the source block that lands first in the new block. */
export function tabulateShuffles({
  levels,
  wordStates,
  blockWords,
  blockStates,
  partBits,
}: Dimensions): Shuffles {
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
