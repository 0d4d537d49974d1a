// The codes of a `near` table are a Bloom filter for each depth, one after another, in words of 32 bits.
//
// A hash is two numbers. The first mixes each point with its colour, and the second each colour with its
// point. So a question's inverse has the same two, the other way round. Their sum picks a word and their
// product three of its bits, which puts both questions in one place: where moves have inverses, that
// halves the table.
import { mix } from '../../random.ts'

/** A filter's length has at most so many significant bits, so that its product with a hash is exact. */
export const LENGTH_BITS = 21

export function keyOf(first: number, second: number): number {
  return mix(0x10000 | (first << 8) | second)
}

/** Which of a filter's `length` words. */
export function wordOf(x: number, y: number, length: number): number {
  return (((x + y) >>> 0) * length * 2 ** -32) | 0
}

export function bitsOf(x: number, y: number): number {
  const product = Math.imul(x, y)
  return (1 << (product >>> 27)) | (1 << (product >>> 22)) | (1 << (product >>> 17))
}

/** The word at which each filter starts, and after them the number of words. */
export function startsOf(lengths: readonly number[]): Int32Array {
  const starts = new Int32Array(lengths.length + 1)
  for (const [depth, length] of lengths.entries()) starts[depth + 1] = starts[depth] + length
  return starts
}
