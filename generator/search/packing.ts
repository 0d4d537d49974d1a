// An arrangement packed into a few integers, with a field of bits for each position's colour. A run of
// fields is a syllable, which tables take in at one lookup:
//
//   word 0   [ 3 3 3 | 3 3 3 | 3 3 2 2 ]      three syllables of up to ten bits
//   word 1   [ 2 2 2 2 2 | ...
//
// States go through the tables a batch at a time, one syllable after another. Each loop is then short
// and plain, and its lookups do not wait for each other.
import type { Orbit } from '../../runtime/spaces/arrangement.ts'

/** How many states a batch holds. Word `w` of the state in `slot` is at `w × BATCH + slot`. */
export const BATCH = 1024

const MAX_SYLLABLE_BITS = 10

export interface Field {
  readonly position: number
  /** The colour that each value stands for. */
  readonly colours: readonly number[]
  /** Where its word's part of a batch starts. */
  readonly column: number
  readonly shift: number
  readonly bits: number
}

export interface Syllable extends Omit<Field, 'position' | 'colours'> {
  readonly fields: readonly Field[]
}

export interface Packing {
  readonly syllables: readonly Syllable[]
  /** By position. */
  readonly fields: readonly Field[]
  /** How many integers a batch has. */
  readonly length: number
}

export function packingOf(orbits: Orbit[]): Packing {
  const syllables: { column: number; shift: number; bits: number; fields: Field[] }[] = []
  const fields: Field[] = []
  let [column, shift] = [0, 0]
  for (const { positions, stock } of orbits) {
    const colours = stock.flatMap(({ sort }) =>
      Array.from({ length: sort.shades }, (_, twist) => sort.colour + twist),
    )
    const bits = 32 - Math.clz32(colours.length - 1)
    for (const position of positions) {
      if (shift + bits > 32) [column, shift] = [column + BATCH, 0]
      let syllable = syllables.at(-1)
      if (syllable?.column !== column || syllable.bits + bits > MAX_SYLLABLE_BITS) {
        syllable = { column, shift, bits: 0, fields: [] }
        syllables.push(syllable)
      }
      fields[position] = { position, colours, column, shift, bits }
      syllable.fields.push(fields[position])
      syllable.bits += bits
      shift += bits
    }
  }
  return { syllables, fields, length: column + BATCH }
}
