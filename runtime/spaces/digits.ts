// The Cantor space's `locate`, for a batch whose states are runs of digits that lie in a buffer.
import { numberedAlphabet } from '../text/alphabet.ts'
import { DIGIT_ONE } from '../text/ascii.ts'
import { countSets } from './cantor.ts'
import { NOWHERE, type Outline } from './space.ts'

/** Takes where two states start. NOWHERE if either is no state. */
export type DigitLocator = (bytes: Uint8Array, from: number, to: number) => number

/** There is none for any other space, or for more pieces than there are digits. */
export function digitLocator({ puzzle: { pieces }, space }: Outline): DigitLocator | undefined {
  if (space || !numberedAlphabet(pieces).isTerse) return undefined
  const all = (1 << pieces) - 1
  const setSizes = countSets(all)
  // By the byte of a digit. Any other byte has no bit, which leaves a gap in the set.
  const pieceBits = new Int32Array(256)
  const positionBits = new Int32Array(256)
  for (let piece = 0; piece < pieces; piece++) pieceBits[DIGIT_ONE + piece] = 1 << piece

  return (bytes, from, to) => {
    let unused = 0
    for (let position = 0; position < pieces; position++) {
      const byte = bytes[(from + position) | 0]
      if (!pieceBits[byte]) return NOWHERE
      positionBits[byte] = 1 << position
      unused |= pieceBits[byte]
    }
    if (unused !== all) return NOWHERE
    let rank = 0
    for (let at = 0; at < pieces; at++) {
      const bit = positionBits[bytes[(to + at) | 0]]
      rank = (Math.imul(rank, pieces - at) + setSizes[unused & (bit - 1)]) | 0
      unused &= ~bit
    }
    return unused ? NOWHERE : rank
  }
}
