// Follows a space that has a chain. A move takes all of a block's states into one other block, so each block
// tries the moves in order, and pairs its unseen states with that block's states of the last depth. Early
// depths list the latter, and late ones the former.
import { anySpace } from '../../runtime/spaces/all.ts'
import { NOWHERE } from '../../runtime/spaces/space.ts'
import { blockStatesOf, createLandings } from '../landings.ts'
import type { Memory, Method } from '../search/kernel.ts'
import { type Codes, createCodeCheck, type Follower, levelAt, setLengths } from './follower.ts'

type Part = keyof ReturnType<typeof measure>['lengths']

/** A multiple of 32, so that no two chunks share a word of a set. */
const CHUNK_BLOCKS = 256

export const byBlock: Method<Codes, Part, Follower> = { name: 'by block', measure, createKernel }

function measure(table: Codes) {
  const space = anySpace(table)
  const blockStates = blockStatesOf(table, space)
  const [blocks, moveCount] = [space.size / blockStates, table.puzzle.moves.length]
  const halves = (count: number) => Math.ceil(count / 2)
  const lengths = {
    ...setLengths(space),
    /** At `block × moves + move`: the block that it leads to, and the offset at which its first state lands. */
    targets: blocks * moveCount,
    rows: halves(blocks * moveCount),
    /** See landings.ts. An origin is the other way round. */
    landings: halves(blockStates ** 2),
    origins: halves(blockStates ** 2),
    /** For each block, how many states it has gained, and at which depth it last did. */
    gains: blocks,
    lastDepths: blocks,
  }
  return { lengths, nanoseconds: space.size * (20 + moveCount) }
}

function createKernel(table: Codes, memory: Memory<Part>): Follower {
  const { seen, targets, gains, lastDepths } = memory
  const [rows, origins] = [new Uint16Array(memory.rows.buffer), new Uint16Array(memory.origins.buffer)]
  const space = anySpace(table)
  const moveCount = table.puzzle.moves.length
  const blockStates = blockStatesOf(table, space)
  const { landings, firstAfter } = createLandings(table, space, blockStates, memory.landings.buffer)
  const blocks = space.size / blockStates
  const checkCode = createCodeCheck(table, space)
  const isInverted = new Uint8Array(blockStates)
  /** States of one block, counted from its start. */
  const [offsets, hits] = [new Int32Array(blockStates + 1), new Int32Array(blockStates + 1)]

  /** For each word that has states left to list: those states, and the offset of its first bit. */
  const [rests, firsts] = [new Int32Array(blockStates + 1), new Int32Array(blockStates + 1)]

  /** Bits are counted from the word in which a block starts, so that they fit 32 bits. */
  const wordOf = (block: number) => ((block * blockStates) / 32) | 0
  const shiftOf = (block: number) => Math.imul(block, blockStates) & 31

  function link(block: number): number {
    for (let move = 0; move < moveCount; move++) {
      const first = firstAfter(block, move)
      targets[block * moveCount + move] = Math.floor(first / blockStates)
      const row = first % blockStates
      rows[block * moveCount + move] = row
      if (first === NOWHERE || isInverted[row]) continue
      for (let offset = 0; offset < blockStates; offset++)
        origins[row * blockStates + landings[row * blockStates + offset]] = offset
      isInverted[row] = 1
    }
    return 0
  }

  /**
   * Lists in `offsets` the block's states that are in a set or, with `flip` at -1, are not. Each round takes
   * one from every word that has any left, since a loop over one word's few would end at random.
   */
  function list(set: Int32Array, block: number, flip: number): number {
    let words = 0
    for (let word = wordOf(block), first = -shiftOf(block) | 0; first < blockStates; word++, first += 32) {
      rests[words] = set[word] ^ flip
      firsts[words] = first
      words = (words + +(set[word] !== flip)) | 0
    }
    let count = 0
    for (let left = 0; words > 0; words = left, left = 0) {
      for (let at = 0; at < words; at++) {
        const rest = rests[at]
        const first = firsts[at]
        const highest = 31 - Math.clz32(rest)
        const offset = (first + highest) | 0
        offsets[count] = offset
        count = (count + +(offset >>> 0 < blockStates)) | 0
        const more = rest ^ (1 << highest)
        rests[left] = more
        firsts[left] = first
        left = (left + +(more !== 0)) | 0
      }
    }
    return count
  }

  /** `offsets` lists the target's states. Puts in `hits` the unseen ones that lead there, and counts them. */
  function pickUnseen(block: number, row: number, count: number): number {
    const word = wordOf(block)
    const shift = shiftOf(block)
    let found = 0
    for (let at = 0; at < count; at++) {
      const offset = origins[(row + offsets[at]) | 0]
      const bit = (shift + offset) | 0
      hits[found] = offset
      found = (found + ((~seen[(word + (bit >> 5)) | 0] >>> bit) & 1)) | 0
    }
    return found
  }

  /** `offsets` lists unseen states. Moves to `hits` those that lead into `level`, and counts them. */
  function pickLeading(level: Int32Array, target: number, row: number, count: number): number {
    const word = wordOf(target)
    const shift = shiftOf(target)
    let found = 0
    for (let at = 0; at < count; at++) {
      const offset = offsets[at]
      const bit = (shift + landings[(row + offset) | 0]) | 0
      hits[found] = offsets[(at - found) | 0] = offset
      found = (found + ((level[(word + (bit >> 5)) | 0] >>> bit) & 1)) | 0
    }
    return found
  }

  function accept(block: number, move: number, count: number, depth: number): void {
    const at = block * moveCount + move
    const start = block * blockStates
    const parents = targets[at] * blockStates
    const row = rows[at] * blockStates
    const word = wordOf(block)
    const shift = shiftOf(block)
    const next = levelAt(memory, depth)
    for (let hit = 0; hit < count; hit++) {
      const offset = hits[hit]
      const bit = (shift + offset) | 0
      checkCode(start + offset, move, parents + landings[(row + offset) | 0], depth)
      seen[(word + (bit >> 5)) | 0] |= 1 << bit
      next[(word + (bit >> 5)) | 0] |= 1 << bit
    }
    gains[block] += count
    lastDepths[block] = depth
  }

  function follow(block: number, depth: number, isLate: boolean): number {
    const before = gains[block]
    if (before === blockStates) return 0
    const level = levelAt(memory, depth - 1)
    const unseen = isLate ? list(seen, block, -1) : 0
    for (let move = 0; move < moveCount && gains[block] < blockStates; move++) {
      const target = targets[block * moveCount + move]
      // Its own thread may have raised the target's depth already, which costs only a needless look.
      if (target === NOWHERE || lastDepths[target] < depth - 1) continue
      const row = rows[block * moveCount + move] * blockStates
      const found = isLate
        ? pickLeading(level, target, row, unseen - (gains[block] - before))
        : pickUnseen(block, row, list(level, target, 0))
      if (found) accept(block, move, found, depth)
    }
    return gains[block] - before
  }

  function inChunk(chunk: number, visit: (block: number) => number): number {
    let found = 0
    for (let block = chunk * CHUNK_BLOCKS, end = Math.min(block + CHUNK_BLOCKS, blocks); block < end; block++)
      found += visit(block)
    return found
  }

  return {
    chunks: Math.ceil(blocks / CHUNK_BLOCKS),
    tasks: {
      link: (chunk) => inChunk(chunk, link),
      early: (chunk, depth) => inChunk(chunk, (block) => follow(block, depth, false)),
      late: (chunk, depth) => inChunk(chunk, (block) => follow(block, depth, true)),
    },
    tasksFor: (depth, isLate) => [...(depth === 1 ? ['link'] : []), isLate ? 'late' : 'early'],
  }
}
