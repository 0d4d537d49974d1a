// An arrangement packed into a few integers, with a field of bits for each position's colour. No field
// crosses a byte, so a table can take in several positions at one lookup:
//
//   word 0   [aaabbb..] [cccddd..] [eeefff..] [ggghhh..]     the high byte and the high bits come first
//   word 1   [iijjkkll] [mm......] [........] [........]
//
// A batch goes through the tables one word after another. Word `w` of the state in `slot` is at
// `w × BATCH + slot`.
import type { Orbit } from '../../runtime/spaces/arrangement.ts'
import { BATCH, type Ranks } from './stepper.ts'

export interface Field {
  readonly position: number
  /** The colour that each digit stands for. */
  readonly colours: readonly number[]
  /** Where its word's part of a batch starts. */
  readonly column: number
  /** Within the word. */
  readonly shift: number
  readonly mask: number
}

export interface Packing {
  /** The fields of each byte, four bytes to a word, in the dictionary's order. */
  readonly bytes: readonly Field[][]
  /** By position, with gaps for other orbits. */
  readonly fields: readonly Field[]
  /** How many integers a batch has. */
  readonly length: number
}

/** Ranks are unranked into `states`, those are `moved`, and the results ranked as `neighbours`. */
export interface Batch {
  readonly packing: Packing
  readonly ranks: Ranks
  readonly states: Int32Array
  readonly moved: Int32Array
  readonly neighbours: Ranks
}

export function packingOf(orbits: Orbit[]): Packing {
  const bytes: Field[][] = [[]]
  const fields: Field[] = []
  let free = 8
  for (const { positions, stock } of orbits) {
    const colours = stock.flatMap(({ sort }) =>
      Array.from({ length: sort.shades }, (_, twist) => sort.colour + twist),
    )
    const bits = 32 - Math.clz32(colours.length - 1)
    for (const position of positions) {
      if (free < bits) {
        bytes.push([])
        free = 8
      }
      free -= bits
      const byte = bytes.length - 1
      const shift = 24 - 8 * (byte % 4) + free
      fields[position] = { position, colours, column: (byte >> 2) * BATCH, shift, mask: (1 << bits) - 1 }
      bytes[byte].push(fields[position])
    }
  }
  while (bytes.length % 4) bytes.push([])
  return { bytes, fields, length: (bytes.length / 4) * BATCH }
}

/** What a field holds when its byte has this value. */
export function digitIn(value: number, { shift, mask }: Field): number {
  return (value >> (shift % 8)) & mask
}
