// The search for pieces that look alike, where no block survives a move. It has two ways to find a depth:
//
//   push   undo every move on the frontier, and offer that move to each unseen state that it leads to
//   pull   for each unseen state, try the moves in order until one leads into the frontier
//
// Pushing is cheaper until few states are left. A state keeps the smallest move that it is offered, by
// atomic writes, so the result does not depend on the threads.

import { codeBits, WHOLE_LAYOUTS } from '../../runtime/layouts/all.ts'
import { anySpace } from '../../runtime/spaces/all.ts'
import { createDictionary, orbitsOf } from '../../runtime/spaces/arrangement.ts'
import { NO_CODE, writeCode } from '../../runtime/table/format.ts'
import { labelledAlphabet } from '../../runtime/text/labels.ts'
import * as bits from '../bits.ts'
import type { Memory, Method, Search, SearchKernel } from './kernel.ts'
import { createMover } from './movers.ts'
import { BATCH, packingOf } from './packing.ts'
import { createRanker, createUnranker, tabulatePages } from './ranking.ts'

type Part = keyof ReturnType<typeof measure>['lengths']
type Name = 'push' | 'pull' | 'commit'

const CHUNK_WORDS = 2 ** 11

export const alikeMethod: Method<Search, Part, SearchKernel<Name>> = { name: 'alike', measure, createKernel }

function measure({ outline, layout }: Search) {
  const { size } = anySpace(outline)
  const words = Math.ceil(size / 32)
  // All but the codes hold a bit a state. `next` gathers the depth that is being found.
  const lengths = {
    seen: words,
    frontier: words,
    next: words,
    codes: words * codeBits(outline.puzzle, layout, size),
  }
  return { lengths, nanoseconds: size * (50 + 5 * outline.puzzle.moves.length) }
}

function createKernel({ outline, layout }: Search, memory: Memory<Part>): SearchKernel<Name> {
  const { puzzle } = outline
  const { seen, frontier, next } = memory
  const { addIndex, countBits, hasIndex, lowestBit } = bits
  const { size, goals } = anySpace(outline)
  const moveCount = puzzle.moves.length
  const codes = new Uint8Array(memory.codes.buffer)
  const width = codeBits(puzzle, layout, size)
  const codeMask = (1 << width) - 1
  const { codeOf } = WHOLE_LAYOUTS[layout]

  const alphabet = labelledAlphabet(puzzle)
  const orbits = orbitsOf(puzzle, alphabet)
  const packing = packingOf(orbits)
  const pages = tabulatePages(packing, createDictionary(orbits, alphabet.colours))
  const [indexes, neighbours] = [new Float64Array(BATCH), new Float64Array(BATCH)]
  const [states, moved] = [new Int32Array(packing.length), new Int32Array(packing.length)]
  const unrank = createUnranker(pages, indexes, states)
  const makeMove = createMover(puzzle, alphabet, { packing, states, moved })
  const rankMoved = createRanker(pages, moved, neighbours)
  const [hits, misses] = [new Int32Array(BATCH), new Int32Array(BATCH)]

  const endOf = (chunk: number) => Math.min((chunk + 1) * CHUNK_WORDS, seen.length)

  /** Unranks a chunk's states of the frontier, or its unseen ones, and hands them on a batch at a time. */
  function inBatches(chunk: number, unseen: boolean, take: (count: number) => void): number {
    for (let word = chunk * CHUNK_WORDS, end = endOf(chunk); word < end; ) {
      let count = 0
      for (; word < end && count <= BATCH - 32; word++) {
        let rest = unseen ? ~seen[word] : frontier[word]
        for (; rest !== 0; rest &= rest - 1) indexes[count++] = 32 * word + lowestBit(rest)
      }
      if (!count) break
      unrank(count)
      take(count)
    }
    return 0
  }

  /** Sorts the slots into hits and misses, by whether `set` holds their neighbours. Returns how many hit. */
  function probe(set: Int32Array, count: number): number {
    let found = 0
    for (let slot = 0; slot < count; slot++) {
      hits[found] = misses[(slot - found) | 0] = slot
      found = (found + +hasIndex(set, neighbours[slot])) | 0
    }
    return found
  }

  function offer(index: number, code: number): void {
    const [at, shift] = [((index * width) / 8) | 0, (index * width) & 7]
    for (let byte = codes[at], old = -1; byte !== old; ) {
      const held = (byte >> shift) & codeMask
      if (held !== NO_CODE && held <= code) return
      if (held === NO_CODE) Atomics.or(next, (index / 32) | 0, 1 << index)
      old = byte
      byte = Atomics.compareExchange(codes, at, old, old ^ ((held ^ code) << shift))
    }
  }

  function push(count: number, depth: number): void {
    for (let move = 0; move < moveCount; move++) {
      makeMove(moveCount + move, count)
      rankMoved(count)
      const [unseen, code] = [count - probe(seen, count), codeOf(move, depth)]
      for (let miss = 0; miss < unseen; miss++) offer(neighbours[misses[miss]], code)
    }
  }

  function pull(count: number, depth: number): void {
    for (let move = 0; move < moveCount && count > 0; move++) {
      makeMove(move, count)
      rankMoved(count)
      const [found, code] = [probe(frontier, count), codeOf(move, depth)]
      for (let hit = 0; hit < found; hit++) settle(indexes[hits[hit]], code)
      count -= found
      if (found) keepMisses(count)
    }
  }

  function settle(index: number, code: number): void {
    writeCode(codes, width, index, code)
    addIndex(next, index)
  }

  function keepMisses(count: number): void {
    for (let slot = 0; slot < count; slot++) indexes[slot] = indexes[misses[slot]]
    for (let column = 0; column < states.length; column += BATCH) {
      for (let slot = 0; slot < count; slot++) states[column | slot] = states[column | misses[slot]]
    }
  }

  /** Makes the depth that was found the frontier, and counts it. */
  function commit(chunk: number): number {
    let found = 0
    for (let word = chunk * CHUNK_WORDS, end = endOf(chunk); word < end; word++) {
      frontier[word] = next[word]
      seen[word] |= next[word]
      found = (found + countBits(next[word])) | 0
      next[word] = 0
    }
    return found
  }

  let [unseen, last, growth] = [size, 0, 1]

  return {
    chunks: Math.ceil(seen.length / CHUNK_WORDS),
    tasks: {
      push: (chunk, depth) => inBatches(chunk, false, (count) => push(count, depth)),
      pull: (chunk, depth) => inBatches(chunk, true, (count) => pull(count, depth)),
      commit,
    },
    async start(share) {
      // The bits past the last index count as seen.
      seen[seen.length - 1] = ~bits.lowBits(size % 32 || 32)
      for (const goal of goals()) settle(goal, codeOf(-1, 0))
      last = await share('commit', 0)
      unseen -= last
      return last
    },
    async deepen(share, depth) {
      // A push tries every move on the frontier. A pull does on what stays unseen, and a few on the rest.
      const expected = Math.min(unseen, (last * growth) / 2)
      await share(unseen - expected + expected / 4 < last ? 'pull' : 'push', depth)
      const found = await share('commit', depth)
      ;[unseen, last, growth] = [unseen - found, found, found / last]
      return found || undefined
    },
    indexesAt: () => bits.indexesIn(frontier),
    finish: async () => codes,
  }
}
