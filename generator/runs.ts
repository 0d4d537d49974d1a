// Finds the neighbours of many states with few calls of the space. A move carries a run of indexes onto
// a run, and where it takes the first state decides where it takes the others. So the space is asked once
// for each run, and once for each way that a run can land. A space without a chain has runs of one.
import { type Cursor, type IndexedSpace, NOWHERE, newCursor } from '../runtime/spaces/space.ts'
import type { Table } from '../runtime/types.ts'
import { reserve } from './memory.ts'
import { levelsOf, tailOf } from './tail.ts'

const MAX_RUN = 1024

export function createRuns(table: Table, space: IndexedSpace) {
  const moveCount = table.puzzle.moves.length
  const runLength = tailOf(levelsOf(table), Math.min(MAX_RUN, Math.sqrt(space.size))).order
  const [cursor, other, scratch] = [newCursor(), newCursor(), newCursor()]
  /** Where each step takes each run's first state. NaN until it is asked for. */
  const remembered = runLength > 1 ? (space.size / runLength) * 2 * moveCount : 0
  const firsts = new Float64Array(reserve(8 * remembered)).fill(Number.NaN)
  const landings = new Uint16Array(runLength * runLength)
  const isTabulated = new Uint8Array(runLength)
  let sought = NOWHERE

  const take = (step: number, from: Uint8Array) =>
    step < moveCount ? space.forward(from, step, scratch) : space.backward(from, step - moveCount, scratch)

  function cursorAt(run: number): Cursor {
    if (run !== sought) space.seek(run * runLength, cursor)
    sought = run
    return cursor
  }

  function ask(run: number, step: number): number {
    const first = take(step, cursorAt(run))
    if (first === NOWHERE || isTabulated[first % runLength]) return first
    for (let offset = 0; offset < runLength; offset++) {
      space.seek(run * runLength + offset, other)
      landings[(first % runLength) * runLength + offset] = take(step, other) % runLength
    }
    isTabulated[first % runLength] = 1
    return first
  }

  /** Where a step takes the run's first state. A step is a move, or the number of moves more than a way back. */
  function firstAfter(run: number, step: number): number {
    if (runLength === 1) return ask(run, step)
    const at = run * 2 * moveCount + step
    if (Number.isNaN(firsts[at])) firsts[at] = ask(run, step)
    return firsts[at]
  }

  return {
    runLength,
    /** At `the first state's new offset × runLength + an offset`: that state's new offset. */
    landings,
    firstAfter,
    countWaysInto: (run: number) => space.movesInto?.(cursorAt(run)).length ?? moveCount,
    /** Where a step that can be made takes any index. */
    after(index: number, step: number): number {
      const run = Math.floor(index / runLength)
      const first = firstAfter(run, step)
      const row = first % runLength
      return first - row + landings[row * runLength + index - run * runLength]
    },
  }
}
