// Where moves carry blocks of states onto blocks, only the blocks need real work. A batch has few of them,
// and each state's new offset in its block is one lookup:
//
//   rank = block × blockStates + offset    ──►    the block's neighbour × blockStates + landings[row + offset]
import type { IndexedSpace, Outline } from '../../runtime/spaces/space.ts'
import { blockStatesOf, createLandings } from '../landings.ts'
import { BATCH, keepSlots, newRanks, type Stepper } from './stepper.ts'

export interface Blocks {
  readonly blockStates: number
  /** Its ranks are the blocks' numbers. */
  readonly stepper: Stepper
  /** After a step, for each of its slots: where that block's part of `landings` starts. */
  readonly rows: Int32Array
  readonly landings: Uint16Array | Int32Array
}

export function stepInBlocks(size: number, { blockStates, stepper, rows, landings }: Blocks): Stepper {
  const [ranks, neighbours] = [newRanks(size), newRanks(size)]
  const { ranks: blocks, neighbours: targets } = stepper
  /** For each slot, its block's slot, and its offset in that block. */
  const [owners, offsets] = [new Int32Array(BATCH), new Int32Array(BATCH)]
  const kept = new Int32Array(BATCH)
  let blockCount = 0

  return {
    ranks,
    neighbours,
    load(count) {
      let owner = -1
      for (let slot = 0, start = -blockStates; slot < count; slot++) {
        if (ranks[slot] >= start + blockStates) {
          blocks[++owner] = Math.floor(ranks[slot] / blockStates)
          start = blocks[owner] * blockStates
        }
        owners[slot] = owner
        offsets[slot] = ranks[slot] - start
      }
      blockCount = owner + 1
      stepper.load(blockCount)
    },
    take(step, count) {
      stepper.take(step, blockCount)
      for (let slot = 0; slot < count; slot++) {
        const owner = owners[slot]
        neighbours[slot] = targets[owner] * blockStates + landings[(rows[owner] + offsets[slot]) | 0]
      }
    },
    keep(slots, count) {
      let owner = -1
      for (let slot = 0, last = -1; slot < count; slot++) {
        const from = slots[slot]
        owner = (owner + +(owners[from] !== last)) | 0
        kept[owner] = last = owners[from]
        owners[slot] = owner
        offsets[slot] = offsets[from]
        ranks[slot] = ranks[from]
      }
      blockCount = owner + 1
      stepper.keep(kept, blockCount)
    },
  }
}

/** For a group, whose blocks are the cosets of a tail. The space moves each block's first state. */
export function chainStepper(outline: Outline, space: IndexedSpace): Stepper {
  const blockStates = blockStatesOf(outline, space)
  const { landings, firstAfter } = createLandings(outline, space, blockStates)
  const [ranks, neighbours, rows] = [newRanks(space.size), newRanks(space.size), new Int32Array(BATCH)]
  function take(step: number, count: number): void {
    for (let slot = 0; slot < count; slot++) {
      const first = firstAfter(ranks[slot], step)
      neighbours[slot] = Math.floor(first / blockStates)
      rows[slot] = (first % blockStates) * blockStates
    }
  }
  const keep = (slots: Int32Array, count: number) => keepSlots(ranks, slots, count)
  const stepper = { ranks, neighbours, load() {}, take, keep }
  return stepInBlocks(space.size, { blockStates, stepper, rows, landings })
}
