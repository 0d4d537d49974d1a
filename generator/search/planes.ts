// During the search, codes are held as bit planes: a word of states has an integer for each bit of a code,
// so a few ORs give a code to all the states that a move finds. At the end the planes become packed codes.
// A lookup spreads a plane's bits out to the width of a code, and the planes are laid over each other:
//
//   plane 0   1 0 1 1  →  01 00 01 01
//   plane 1   0 1 1 0  →  00 10 10 00   →   01 10 11 01

export interface Planes {
  /** For each word in turn, its planes. */
  readonly planes: Int32Array
  readonly planeCount: number
  readonly wordStates: number
  readonly codeBits: number
}

/** Makes a function that turns the planes of `words` words from `start` on into codes, in the same place. */
export function createPacker({ planes, planeCount, wordStates, codeBits }: Planes, maxWords: number) {
  const groupStates = Math.min(8, 32 / codeBits)
  const groupMask = (1 << groupStates) - 1
  const spread = new Int32Array(1 << groupStates)
  for (let states = 1; states <= groupMask; states++)
    spread[states] = (spread[states >> 1] << codeBits) | (states & 1)
  const packed = new Int32Array(Math.ceil((maxWords * wordStates * codeBits) / 32) + 2)
  const littleEndian = new DataView(planes.buffer)

  return (start: number, words: number): void => {
    packed.fill(0)
    for (let word = 0, at = start; word < words; word++, at += planeCount) {
      for (let state = 0; state < wordStates; state += groupStates) {
        let codes = 0
        for (let plane = 0; plane < planeCount; plane++) {
          codes |= spread[(planes[at + plane] >>> state) & groupMask] << plane
        }
        const bit = (word * wordStates + state) * codeBits
        packed[bit >> 5] |= codes << bit
        packed[(bit >> 5) + 1] |= (codes >>> 1) >>> (31 - (bit & 31))
      }
    }
    const length = Math.ceil((words * wordStates * codeBits) / 32)
    for (let at = 0; at < length; at++) littleEndian.setInt32(4 * (start + at), packed[at], true)
  }
}
