// The search for pieces that look alike, where no block survives a move. A depth takes two steps:
//
//   propose  undo every move on the frontier, and mark the unseen states that this leads to
//   claim    for each marked state, try the moves in order until one leads into the frontier
//
// Once few states are left, it is cheaper to skip the first step and try them all. Marks are atomic, and
// a thread claims only in the chunks that it holds, so the result does not depend on the threads.
import { arrangementSpace, createDictionary, orbitsOf } from '../../runtime/spaces/arrangement.ts'
import { codeBits, depthCode, writeCode } from '../../runtime/table/format.ts'
import { labelledAlphabet } from '../../runtime/text/labels.ts'
import { addIndex, hasIndex, indexesIn, lowBits, lowestBit } from '../bits.ts'
import type { Job, Kernel, Method } from './kernel.ts'
import { createMovers } from './movers.ts'
import { BATCH, packingOf } from './packing.ts'
import { createRanker } from './ranking.ts'

type Memory = keyof ReturnType<typeof measure>['lengths']
type Name = 'propose' | 'claimMarked' | 'claimAll'

const CHUNK_WORDS = 2 ** 11

export const alikeMethod: Method<Memory, Name> = { measure, createKernel }

function measure({ plan, layout }: Omit<Job, 'memory'>) {
  const { size } = arrangementSpace(plan)
  const words = Math.ceil(size / 32)
  // All but the codes hold a bit a state. A depth's marks become its frontier, among stale bits that are seen.
  const lengths = { seen: words, even: words, odd: words, codes: words * codeBits(plan.puzzle, layout, size) }
  return { lengths, nanoseconds: size * (50 + 5 * plan.puzzle.moves.length) }
}

function createKernel({ plan, layout, memory }: Job<Memory>): Kernel<Name> {
  const { puzzle } = plan
  const { seen, even, odd } = memory
  const { size, goal } = arrangementSpace(plan)
  const alphabet = labelledAlphabet(puzzle)
  const orbits = orbitsOf(puzzle, alphabet)
  const packing = packingOf(orbits)
  const { rank, unrank } = createRanker(packing, createDictionary(orbits, alphabet.colours))
  const [forward, backward] = [false, true].map((backwards) =>
    createMovers(puzzle, alphabet, packing, backwards),
  )
  const codes = new Uint8Array(memory.codes.buffer)
  const width = codeBits(puzzle, layout, size)
  const frontierAt = (depth: number) => (depth % 2 ? odd : even)

  const [indexes, neighbours] = [new Float64Array(BATCH), new Float64Array(BATCH)]
  const [states, moved] = [new Int32Array(packing.length), new Int32Array(packing.length)]
  const everySlot = new Int32Array(BATCH).map((_, slot) => slot)
  const [open, hits] = [new Int32Array(BATCH), new Int32Array(BATCH)]

  /** Unranks the states that `bitsAt` gives for a chunk's words, and hands them on a batch at a time. */
  function inBatches(
    chunk: number,
    bitsAt: (word: number) => number,
    take: (count: number) => number,
  ): number {
    const end = Math.min((chunk + 1) * CHUNK_WORDS, seen.length)
    let found = 0
    for (let word = chunk * CHUNK_WORDS; word < end; ) {
      let count = 0
      for (; word < end && count <= BATCH - 32; word++) {
        for (let rest = bitsAt(word); rest !== 0; rest &= rest - 1)
          indexes[count++] = 32 * word + lowestBit(rest)
      }
      if (!count) break
      unrank(indexes, count, states)
      found += take(count)
    }
    return found
  }

  function proposeBatch(count: number, marks: Int32Array): number {
    for (const mover of backward) {
      mover(states, everySlot, count, moved)
      rank(moved, count, neighbours)
      let unmarked = 0
      for (let at = 0; at < count; at++) {
        const word = (neighbours[at] / 32) | 0
        hits[unmarked] = at
        unmarked += (~(seen[word] | marks[word]) >>> neighbours[at]) & 1
      }
      for (let hit = 0; hit < unmarked; hit++) {
        const index = neighbours[hits[hit]]
        Atomics.or(marks, (index / 32) | 0, 1 << index)
      }
    }
    return 0
  }

  function claimBatch(count: number, depth: number): number {
    const [frontier, next] = [frontierAt(depth - 1), frontierAt(depth)]
    open.set(everySlot)
    let left = count
    for (let move = 0; move < forward.length && left > 0; move++) {
      forward[move](states, open, left, moved)
      rank(moved, left, neighbours)
      let claimed = 0
      for (let at = 0; at < left; at++) {
        const slot = open[at]
        hits[claimed] = open[at - claimed] = slot
        claimed += +hasIndex(frontier, neighbours[at])
      }
      const code = layout === 'depths' ? depthCode(depth) : move + 1
      for (let hit = 0; hit < claimed; hit++) settle(indexes[hits[hit]], code, next)
      left -= claimed
    }
    return count - left
  }

  function settle(index: number, code: number, frontier: Int32Array): void {
    writeCode(codes, width, index, code)
    addIndex(seen, index)
    addIndex(frontier, index)
  }

  /** `unmarked` is all ones to try the unmarked states too. */
  function claim(chunk: number, depth: number, unmarked: number): number {
    const marks = frontierAt(depth)
    const takeMarks = (word: number) => {
      const candidates = (marks[word] | unmarked) & ~seen[word]
      marks[word] = 0
      return candidates
    }
    return inBatches(chunk, takeMarks, (count) => claimBatch(count, depth))
  }

  let [unseen, last, beforeLast] = [size - 1, 1, 1]

  return {
    chunks: Math.ceil(seen.length / CHUNK_WORDS),
    tasks: {
      propose(chunk, depth) {
        const frontier = frontierAt(depth - 1)
        return inBatches(
          chunk,
          (word) => frontier[word],
          (count) => proposeBatch(count, frontierAt(depth)),
        )
      },
      claimMarked: (chunk, depth) => claim(chunk, depth, 0),
      claimAll: (chunk, depth) => claim(chunk, depth, -1),
    },
    async start() {
      // The bits past the last index count as seen.
      seen[seen.length - 1] = ~lowBits(size % 32 || 32)
      settle(goal(0), layout === 'depths' ? depthCode(0) : 0, even)
    },
    async deepen(share, depth) {
      // Proposing wastes every move on the frontier; trying all wastes every move on what stays unseen.
      const staysUnseen = unseen - last * (last / beforeLast) * 0.7
      if (staysUnseen > last) await share('propose', depth)
      const found = await share(staysUnseen > last ? 'claimMarked' : 'claimAll', depth)
      ;[unseen, last, beforeLast] = [unseen - found, found, last]
      return found || undefined
    },
    indexesAt: (depth) => indexesIn(frontierAt(depth)),
    finish: async () => codes,
  }
}
