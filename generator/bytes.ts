import { widthBelow, writeNumber } from '../runtime/table/numbers.ts'

/** A list of numbers below `limit`, as a table holds one. */
export function inBytes(numbers: ArrayLike<number>, limit: number): Uint8Array {
  const width = widthBelow(limit)
  const bytes = new Uint8Array(numbers.length * width)
  for (let at = 0; at < numbers.length; at++) writeNumber(bytes, at * width, width, numbers[at])
  return bytes
}
