// The text form of `shortlex/small`. Where each state has one of three moves, a packed byte takes only
// 3^4 values, and one character a byte gzips 4% smaller beside code than base64 does.

export const FIRST_CHARACTER = 39
/** Four codes of 1. Taking it away leaves four digits from 0 to 2. */
export const ALL_FIRST_MOVES = 0b01010101

export function decodeBase81(text: string): Uint8Array {
  const bytes = new Uint8Array(81).map((_, digits) => parseInt(digits.toString(3), 4) + ALL_FIRST_MOVES)
  const codes = new Uint8Array(text.length)
  for (let at = 0; at < text.length; at++) codes[at] = bytes[text.charCodeAt(at) - FIRST_CHARACTER]
  // The solved state has no move, and is written as if it had the first.
  codes[0]--
  return codes
}
