// The search for puzzles in which no move keeps a word's worth of states together: pieces that look alike,
// and chains that end in a long level. It takes states one by one, in batches, and finds a depth in two ways:
//
//   push   undo every move on the frontier, and offer that move to each unseen state that it leads to
//   pull   for each unseen state, try the moves in order until one leads into the frontier
//
// Pushing is cheaper until few states are left. A state keeps the smallest move that it is offered, by
// atomic writes, so the result does not depend on the threads.
import { codeBits, WHOLE_LAYOUTS } from '../../runtime/layouts/all.ts'
import { anySpace } from '../../runtime/spaces/all.ts'
import { byteOf, MAX_HARDEST, NO_CODE, readCode } from '../../runtime/table/format.ts'
import * as bits from '../bits.ts'
import { alikeStepper } from './alike-stepper.ts'
import { chainStepper } from './block-stepper.ts'
import type { Memory, Method, Search, SearchKernel } from './kernel.ts'
import { BATCH } from './stepper.ts'

type Part = keyof ReturnType<typeof measure>['lengths']
type Name = 'push' | 'pull' | 'commit'

const CHUNK_WORDS = 2 ** 11
/** A step of a push costs as much as so many of a pull, because of its atomic writes. */
const PUSH_COST = 2

export const batchMethod: Method<Search, Part, SearchKernel<Name>> = { name: 'batch', measure, createKernel }

function measure({ outline, layout }: Search) {
  const { size } = anySpace(outline)
  const words = Math.ceil(size / 32)
  // All but the codes hold a bit a rank. `next` gathers the depth that is being found.
  const lengths = {
    seen: words,
    frontier: words,
    next: words,
    codes: words * codeBits(outline.puzzle, layout, size),
  }
  return { lengths, nanoseconds: size * (50 + 5 * outline.puzzle.moves.length) }
}

function createKernel({ outline, layout }: Search, memory: Memory<Part>): SearchKernel<Name> {
  const { seen, frontier, next } = memory
  const { addIndex, hasIndex, lowestBit } = bits
  const space = anySpace(outline)
  const { size } = space
  const moveCount = outline.puzzle.moves.length
  const codes = new Uint8Array(memory.codes.buffer)
  const width = codeBits(outline.puzzle, layout, size)
  const codeMask = (1 << width) - 1
  const { codeOf } = WHOLE_LAYOUTS[layout]
  const { ranks, neighbours, load, take, keep, order } = (outline.chain ? chainStepper : alikeStepper)(
    outline,
    space,
  )
  const indexOf = order?.indexOf ?? ((rank: number) => rank)
  const [hits, misses] = [new Int32Array(BATCH), new Int32Array(BATCH)]

  const endOf = (chunk: number) => Math.min((chunk + 1) * CHUNK_WORDS, seen.length)

  /** Loads a chunk's states of the frontier, or its unseen ones, a batch at a time. Adds up what `visit` finds. */
  function inBatches(chunk: number, unseen: boolean, visit: (count: number) => number): number {
    let found = 0
    for (let word = chunk * CHUNK_WORDS, end = endOf(chunk); word < end; ) {
      let count = 0
      for (; word < end && count <= BATCH - 32; word++) {
        let rest = unseen ? ~seen[word] : frontier[word]
        for (; rest !== 0; rest &= rest - 1) ranks[count++] = 32 * word + lowestBit(rest)
      }
      if (!count) break
      load(count)
      found += visit(count)
    }
    return found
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

  /** Keeps the misses that hold no code yet, or a larger one. With no branch, their loads overlap. */
  function keepOpen(count: number, code: number): number {
    let open = 0
    for (let miss = 0; miss < count; miss++) {
      const slot = misses[miss]
      const held = readCode(codes, width, indexOf(neighbours[slot]))
      misses[open] = slot
      open = (open + (+(held === NO_CODE) | +(held > code))) | 0
    }
    return open
  }

  /** Returns 1 if this is the state's first offer. */
  function offer(rank: number, code: number): number {
    const index = indexOf(rank)
    const at = byteOf(width, index)
    const shift = (index * width) & 7
    for (let byte = codes[at]; ; ) {
      const held = (byte >> shift) & codeMask
      if (held !== NO_CODE && held <= code) return 0
      const old = byte
      byte = Atomics.compareExchange(codes, at, old, old ^ ((held ^ code) << shift))
      if (byte !== old) continue
      if (held === NO_CODE) Atomics.or(next, (rank / 32) | 0, 1 << rank)
      return +(held === NO_CODE)
    }
  }

  function push(count: number, depth: number): number {
    let found = 0
    for (let move = 0; move < moveCount; move++) {
      take(moveCount + move, count)
      const code = codeOf(move, depth)
      const open = keepOpen(count - probe(seen, count), code)
      for (let miss = 0; miss < open; miss++) found += offer(neighbours[misses[miss]], code)
    }
    return found
  }

  function pull(count: number, depth: number): number {
    let left = count
    for (let move = 0; move < moveCount && left > 0; move++) {
      take(move, left)
      const [found, code] = [probe(frontier, left), codeOf(move, depth)]
      for (let hit = 0; hit < found; hit++) settle(ranks[hits[hit]], code)
      left -= found
      if (found) keep(misses, left)
    }
    return count - left
  }

  function settle(rank: number, code: number): void {
    const index = indexOf(rank)
    const at = byteOf(width, index)
    const shifted = code << ((index * width) & 7)
    // In another order, the codes that share a byte may be another thread's.
    if (order && width < 8) Atomics.or(codes, at, shifted)
    else codes[at] |= shifted
    addIndex(next, rank)
  }

  /** Makes the depth that was found the frontier. */
  function commit(chunk: number): number {
    for (let word = chunk * CHUNK_WORDS, end = endOf(chunk); word < end; word++) {
      frontier[word] = next[word]
      seen[word] |= next[word]
      next[word] = 0
    }
    return 0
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
      // The bits past the last rank count as seen.
      seen[seen.length - 1] = ~bits.lowBits(size % 32 || 32)
      for (const goal of space.goals()) last += offer(order?.rankOf(goal) ?? goal, codeOf(-1, 0))
      await share('commit', 0)
      unseen -= last
      return last
    },
    async deepen(share, depth) {
      // A push tries every move on the frontier. A pull does on what stays unseen, and a few on the rest.
      const expected = Math.min(unseen, (last * growth) / 2)
      const found = await share(unseen - expected + expected / 4 < PUSH_COST * last ? 'pull' : 'push', depth)
      if (!found) return undefined
      await share('commit', depth)
      ;[unseen, last, growth] = [unseen - found, found, found / last]
      return found
    },
    indexesAt: () => Array.from(bits.indexesIn(frontier), indexOf),
    deepest() {
      if (!order) return bits.indexesIn(frontier)
      let lowest: number[] = []
      for (const rank of bits.indexesIn(frontier)) {
        if (indexOf(rank) > lowest[MAX_HARDEST - 1]) continue
        lowest = [...lowest, indexOf(rank)].sort((a, b) => a - b).slice(0, MAX_HARDEST)
      }
      return lowest
    },
    finish: async () => codes,
  }
}
