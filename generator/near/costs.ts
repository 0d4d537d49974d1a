// What a query costs, for `info` and for choosing a size.
import { MAX_REACH } from '../../runtime/layouts/near/schema.ts'
import { countBits } from '../bits.ts'

/** A table is sure of a depth that takes at most this share of a query's steps. False hits vary by far less. */
const MARGIN = 0.75
/** Three bits are drawn, and two may be the same. */
const BITS_A_STATE = 32 * (1 - (31 / 32) * (31 / 32) * (31 / 32))

/** How often a filter lets a stranger through, and about how many hashes it holds. */
export function surveyOf(filter: Int32Array): { falseHits: number; states: number } {
  let [bits, cubes] = [0, 0]
  for (let at = 0; at < filter.length; at++) {
    const count = countBits(filter[at])
    bits += count
    cubes += count * count * count
  }
  // Two terms of -ln(1 - the share of bits that are set). Engines may round Math.log differently.
  const ratio = bits / (64 * filter.length - bits)
  const load = 2 * ratio + (2 * ratio * ratio * ratio) / 3
  return {
    falseHits: cubes / (filter.length * 32 * 32 * 32),
    states: (load * 32 * filter.length) / BITS_A_STATE,
  }
}

/** For each length that a table is sure to reach: the steps of all the rounds up to it, each searched to its end. */
export function stepsOf(
  wordCount: (length: number) => number,
  falseHits: number[],
  allowance: number,
): number[] {
  const steps = [0]
  for (let length = 1, total = 0; length <= MAX_REACH && wordCount(length) > 0; length++) {
    for (let depth = 1, passing = 1; depth <= length; depth++) {
      total += passing * wordCount(depth)
      passing *= falseHits[length - depth] ?? 1
    }
    if (total > MARGIN * allowance) break
    steps.push(Math.ceil(total))
  }
  return steps
}
