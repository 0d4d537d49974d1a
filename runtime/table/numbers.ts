// Whole numbers in bytes, low byte first. All those of one list take as many as the largest may need.

/** How many bytes it takes to write every number below `limit`. */
export function widthBelow(limit: number): number {
  let width = 1
  while (256 ** width < limit) width++
  return width
}

export function readNumber(bytes: Uint8Array, start: number, width: number): number {
  let number = 0
  for (let at = start + width - 1; at >= start; at--) number = number * 256 + bytes[at]
  return number
}

export function writeNumber(bytes: Uint8Array, start: number, width: number, number: number): void {
  for (let at = start; at < start + width; at++, number = Math.floor(number / 256)) bytes[at] = number
}

/** A list of numbers below `limit`, as a table holds one. */
export function inBytes(numbers: ArrayLike<number>, limit: number): Uint8Array {
  const width = widthBelow(limit)
  const bytes = new Uint8Array(numbers.length * width)
  for (let at = 0; at < numbers.length; at++) writeNumber(bytes, at * width, width, numbers[at])
  return bytes
}
