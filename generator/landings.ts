// Finds the neighbours of many states with few calls of the space. A move carries a block onto a block (see
// tail.ts), and where it takes the first state decides where it takes the others. So the space is asked once
// for each block, and once for each way that a block can land. A space without a chain has blocks of one.
import { type IndexedSpace, NOWHERE, newCursor, type Outline } from '../runtime/spaces/space.ts'
import { levelsOf, tailOf } from './tail.ts'

/** Blocks of up to 1,024 states are quickest to tabulate, but a longer one is better than a very short one. */
const [USUAL_STATES, FEW_STATES, MAX_STATES] = [1024, 64, 4096]

/** For a search, which comes back to a block at many depths. */
export function blockStatesOf(outline: Outline, { size }: IndexedSpace): number {
  // Each pair of a block's states costs a call of the space. With more moves, fewer depths repay that.
  const worthwhile = Math.sqrt(size / outline.puzzle.moves.length)
  const longestUpTo = (most: number) => tailOf(levelsOf(outline), Math.min(most, worthwhile)).order
  return longestUpTo(longestUpTo(USUAL_STATES) > FEW_STATES ? USUAL_STATES : MAX_STATES)
}

/** Threads may share a `buffer` for the landings, of two bytes for each pair of a block's states. */
export function createLandings(
  outline: Outline,
  space: IndexedSpace,
  blockStates: number,
  buffer?: ArrayBufferLike,
) {
  const moveCount = outline.puzzle.moves.length
  const [cursor, other, scratch] = [newCursor(), newCursor(), newCursor()]
  const landings = new Uint16Array(buffer ?? new ArrayBuffer(2 * blockStates * blockStates))
  const isTabulated = new Uint8Array(blockStates)
  let sought = NOWHERE

  const take = (step: number, from: Uint8Array) =>
    step < moveCount ? space.forward(from, step, scratch) : space.backward(from, step - moveCount, scratch)

  function tabulate(block: number, step: number, row: number): void {
    for (let offset = 0; offset < blockStates; offset++) {
      space.seek(block * blockStates + offset, other)
      landings[row * blockStates + offset] = take(step, other) % blockStates
    }
    isTabulated[row] = 1
  }

  return {
    /** At `the first state's new offset × blockStates + an offset`: that state's new offset. */
    landings,
    /** Where a step takes the block's first state. A step is a move, or the number of moves more to undo it. */
    firstAfter(block: number, step: number): number {
      if (block !== sought) space.seek(block * blockStates, cursor)
      sought = block
      const first = take(step, cursor)
      if (first !== NOWHERE && !isTabulated[first % blockStates]) tabulate(block, step, first % blockStates)
      return first
    },
  }
}
