// Writes one code for many states at once. A lookup spreads a group of state bits out to the width
// of a code, and a multiplication turns each of them into the code:
//
//   states 1 0 1 1   →   spread 01 00 01 01   →   × code 2 = 10 00 10 10
import { writeCode } from '../../runtime/table/format.ts'

/** Gives `code` to the states that are set in `states`, the 24 bits of word number `word`. */
export type CodeWriter = (word: number, states: number, code: number) => void

export function createCodeWriter(codes: Uint8Array, bits: number): CodeWriter {
  // A group is as many states as fill one element: eight, or four where a code is a whole byte.
  const groupStates = bits === 8 ? 4 : 8
  const groupMask = (1 << groupStates) - 1
  const Groups: new (buffer: ArrayBufferLike) => Record<number, number> =
    bits === 1 ? Uint8Array : bits === 2 ? Uint16Array : Int32Array
  const groups = new Groups(codes.buffer)
  const spread = new Groups(tabulateSpread(groupStates, bits).buffer)

  const writeThree = (at: number, states: number, code: number): void => {
    groups[at] |= Math.imul(spread[states & groupMask], code)
    groups[(at + 1) | 0] |= Math.imul(spread[(states >> groupStates) & groupMask], code)
    groups[(at + 2) | 0] |= Math.imul(spread[(states >> (2 * groupStates)) & groupMask], code)
  }

  if (groupStates === 8) return (word, states, code) => writeThree(Math.imul(word, 3), states, code)
  return (word, states, code) => {
    writeThree(Math.imul(word, 6), states, code)
    writeThree(Math.imul(word, 6) + 3, states >> 12, code)
  }
}

/** Made of bytes by the format's own writer, so it is right in either byte order. */
function tabulateSpread(groupStates: number, bits: number): Uint8Array {
  const spread = new Uint8Array(((groupStates * bits) / 8) << groupStates)
  for (let states = 0; states < 1 << groupStates; states++) {
    for (let state = 0; state < groupStates; state++) {
      writeCode(spread, bits, states * groupStates + state, (states >> state) & 1)
    }
  }
  return spread
}
