// Notes, for each block and each move, which block it brings there and how it shuffles it. A longer tail makes
// outer blocks of many of these. A move carries those onto each other too, and where it takes the first
// state decides where it takes all the blocks inside: most links need no space to find them.
import { type IndexedSpace, NOWHERE, newCursor } from '../../runtime/spaces/space.ts'
import type { Dimensions } from './blocks.ts'

/** Makes a function that links the blocks from `first` up to `end`. */
export function createLinker(
  space: IndexedSpace,
  dimensions: Dimensions,
  sources: Int32Array,
  shuffles: Uint16Array,
) {
  const { blocks, blockStates, outerBlocks, moveCount } = dimensions
  const outerStates = outerBlocks * blockStates
  const [cursor, other, scratch] = [newCursor(), newCursor(), newCursor()]
  /** For each place where an outer block's first state can land, where each of its blocks' first states does. */
  const landings = new Int32Array(outerStates * outerBlocks)
  const isTabulated = new Uint8Array(outerStates)

  function tabulate(start: number, move: number, row: number): void {
    for (let block = 0; block < outerBlocks; block++) {
      space.seek(start + block * blockStates, other)
      landings[row * outerBlocks + block] = space.forward(other, move, scratch) % outerStates
    }
    isTabulated[row] = 1
  }

  function linkOuter(first: number, move: number): void {
    const source = space.forward(cursor, move, scratch)
    const outer = Math.floor(source / outerStates)
    const row = (source - outer * outerStates) | 0
    if (source !== NOWHERE && !isTabulated[row]) tabulate(first * blockStates, move, row)
    for (let block = 0; block < outerBlocks; block++) {
      const landing = landings[row * outerBlocks + block]
      const at = (first + block) * moveCount + move
      sources[at] = source === NOWHERE ? blocks : outer * outerBlocks + ((landing / blockStates) | 0)
      shuffles[at] = landing % blockStates
    }
  }

  return (first: number, end: number): void => {
    for (let block = first; block < end; block += outerBlocks) {
      space.seek(block * blockStates, cursor)
      for (let move = 0; move < moveCount; move++) linkOuter(block, move)
    }
  }
}
