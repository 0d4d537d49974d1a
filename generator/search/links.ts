// Notes, for each block and each move, which block it brings there and how it shuffles it. Blocks come in
// stretches, which are cosets of a longer tail. So a move carries a stretch onto a stretch, and where it
// takes the first state decides where it takes all the blocks: most links need no space to find them.
import { type IndexedSpace, NOWHERE, newCursor } from '../../runtime/spaces/space.ts'
import type { Dimensions } from './blocks.ts'

/** Makes a function that links the blocks from `first` up to `end`. */
export function createLinker(
  space: IndexedSpace,
  dimensions: Dimensions,
  sources: Int32Array,
  shuffles: Uint16Array,
) {
  const { blocks, blockStates, stretchBlocks, moveCount } = dimensions
  const stretchStates = stretchBlocks * blockStates
  const [cursor, other, scratch] = [newCursor(), newCursor(), newCursor()]
  /** For each place where a stretch's first state can land, where each of its blocks' first states does. */
  const landings = new Int32Array(stretchStates * stretchBlocks)
  const isTabulated = new Uint8Array(stretchStates)

  function tabulate(start: number, move: number, row: number): void {
    for (let block = 0; block < stretchBlocks; block++) {
      space.seek(start + block * blockStates, other)
      landings[row * stretchBlocks + block] = space.forward(other, move, scratch) % stretchStates
    }
    isTabulated[row] = 1
  }

  function linkStretch(first: number, move: number): void {
    const source = space.forward(cursor, move, scratch)
    const stretch = Math.floor(source / stretchStates)
    const row = (source - stretch * stretchStates) | 0
    if (source !== NOWHERE && !isTabulated[row]) tabulate(first * blockStates, move, row)
    for (let block = 0; block < stretchBlocks; block++) {
      const landing = landings[row * stretchBlocks + block]
      const at = (first + block) * moveCount + move
      sources[at] = source === NOWHERE ? blocks : stretch * stretchBlocks + ((landing / blockStates) | 0)
      shuffles[at] = landing % blockStates
    }
  }

  return (first: number, end: number): void => {
    for (let block = first; block < end; block += stretchBlocks) {
      space.seek(block * blockStates, cursor)
      for (let move = 0; move < moveCount; move++) linkStretch(block, move)
    }
  }
}
