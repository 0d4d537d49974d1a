// During the search, a word of states has a record: an integer that tells which are seen, and a plane
// for each bit of their codes. A few ORs then give a code to all the states that a move finds. At the
// end a lookup spreads each plane's bits out to the width of a code, and they are laid over each other:
//
//   plane 0   1 0 1 1  →  01 00 01 01
//   plane 1   0 1 1 0  →  00 10 10 00   →   01 10 11 01
import type { Dimensions } from './blocks.ts'

const MAX_GROUP_STATES = 12

/** Makes a function that turns the records of `words` words from `start` on into codes, in the same place. */
export function createPacker(
  records: Int32Array,
  { planeCount, wordStates, codeBits, chunkCodes }: Dimensions,
) {
  const groupStates = Math.min(MAX_GROUP_STATES, 32 / codeBits)
  const groupMask = (1 << groupStates) - 1
  const spread = new Int32Array(1 << groupStates)
  for (let states = 1; states <= groupMask; states++)
    spread[states] = (spread[states >> 1] << codeBits) | (states & 1)
  const packed = new Int32Array(chunkCodes + 1)
  const littleEndian = new DataView(packed.buffer)

  const lay = (planes: number, plane: number, state: number): number =>
    plane < planeCount ? spread[(records[(planes + plane) | 0] >>> state) & groupMask] << plane : 0

  return (start: number, words: number): void => {
    // Codes gather in `pending` until they fill an integer.
    let pending = 0
    let pendingBits = 0
    let length = 0
    for (
      let word = 0, planes = (start + 1) | 0;
      word < words;
      word++, planes = (planes + planeCount + 1) | 0
    ) {
      for (let state = 0; state < wordStates; state += groupStates) {
        // Four planes serve up to 15 moves, and a loop over so few would cost more than they do.
        let codes =
          lay(planes, 0, state) | lay(planes, 1, state) | lay(planes, 2, state) | lay(planes, 3, state)
        for (let plane = 4; plane < planeCount; plane++) codes |= lay(planes, plane, state)
        const bits = Math.min(groupStates, wordStates - state) * codeBits
        pending |= codes << pendingBits
        if (pendingBits + bits >= 32) {
          littleEndian.setInt32(4 * length++, pending, true)
          pending = pendingBits ? codes >>> (32 - pendingBits) : 0
        }
        pendingBits = (pendingBits + bits) & 31
      }
    }
    littleEndian.setInt32(4 * length, pending, true)
    records.set(packed.subarray(0, Math.min(length + 1, chunkCodes)), start)
  }
}
