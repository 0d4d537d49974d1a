// The codes of a `near` table are a Bloom filter for each depth, one after another, in words of 32 bits.
//
// A question's hash is the XOR of a key for each point and the colour there. It has two parts, and a
// question's inverse, in which points and colours change places, has nearly the same:
//
//   x   32 bits      the same for the inverse
//   y   two bytes    the other way round for the inverse
//
// Folding y hides that last difference, so both questions take one place: where moves have inverses, that
// halves the table. Without y, so would all questions that differ by reversing some of their cycles.
import { mix } from '../../random.ts'

/** A filter's length has at most so many significant bits, so that its product with a hash is exact. */
export const LENGTH_BITS = 21
/** A filter of at most so many words goes by the high half of x alone, which spares a small chip the rest. */
export const SHORT_FILTER = 4096

export function keyOf(point: number, colour: number): [x: number, y: number] {
  const byteOf = (first: number, second: number) => mix(0x20000 | (first << 8) | second) & 255
  const x = mix(0x10000 | (Math.min(point, colour) << 8) | Math.max(point, colour))
  return [x, (byteOf(point, colour) << 8) | byteOf(colour, point)]
}

/** Sixteen bits from the middle of the product of y and its mirror image. */
export function fold(y: number): number {
  return (Math.imul(y, (y >>> 8) | ((y & 255) << 8)) >>> 8) & 0xffff
}

/** Which of a filter's `length` words. */
export function filterWordOf(x: number, folded: number, length: number): number {
  const fraction = ((x + (folded << 16)) & (length > SHORT_FILTER ? -1 : -0x10000)) >>> 0
  return (fraction * (length * 2 ** -32)) | 0
}

export function bitsOf(folded: number): number {
  return (1 << folded) | (1 << (folded >>> 5)) | (1 << (folded >>> 10))
}

/** Where each of some lengths starts when they follow each other, and after them their sum. */
export function startsOf(lengths: readonly number[]): Int32Array {
  const starts = new Int32Array(lengths.length + 1)
  for (const [at, length] of lengths.entries()) starts[at + 1] = starts[at] + length
  return starts
}
