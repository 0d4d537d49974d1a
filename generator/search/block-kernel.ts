// The search for a chain that ends in short levels: link the blocks, expand them depth by depth, pack the codes.
import { anySpace } from '../../runtime/spaces/all.ts'
import { NOWHERE, newCursor } from '../../runtime/spaces/space.ts'
import { firstOf } from '../hardest.ts'
import { dimensionsOf } from './blocks.ts'
import { createExpander, lengthsOf, type Part } from './expander.ts'
import type { Memory, Method, Search, SearchKernel } from './kernel.ts'
import { createLinker } from './links.ts'
import { createPacker } from './planes.ts'

type Name = 'link' | 'expand' | 'pack'

/** Finding where a block leads costs about as much as passing over so many. */
const BLOCKS_PER_VISIT = 256

export const blockMethod: Method<Search, Part, SearchKernel<Name>> = { name: 'block', measure, createKernel }

function measure(job: Search) {
  const dimensions = dimensionsOf(job, anySpace(job.outline))
  const { blocks, blockWords, moveCount } = dimensions
  return { lengths: lengthsOf(dimensions), nanoseconds: blocks * blockWords * (200 + 20 * moveCount) }
}

function createKernel(job: Search, memory: Memory<Part>): SearchKernel<Name> {
  const space = anySpace(job.outline)
  const dimensions = dimensionsOf(job, space)
  const { moveCount, blockWords, blockStates, blocks, chunks, chunkBlocks, chunkCodes, chunkLength } =
    dimensions
  const { sources, shuffles, records, filled } = memory
  const { expand, plant, forget, nextBlock, indexesIn } = createExpander(job, memory, dimensions)
  const linkBlocks = createLinker(space, dimensions, sources, new Uint16Array(shuffles.buffer))
  const packWords = createPacker(records, dimensions)
  const endOf = (chunk: number) => Math.min((chunk + 1) * chunkBlocks, blocks) | 0
  const firstSection = filled.subarray(0, space.sectionSize / blockStates)
  const [cursor, scratch] = [newCursor(), newCursor()]
  /** How many states the last depth found, and how many the first section has in all. */
  let [found, counted] = [0, 0]
  /** The frontier's blocks, in order, for as long as they are few. */
  let few: number[] | undefined
  let deepest: number[] = []

  function link(chunk: number): number {
    linkBlocks(chunk * chunkBlocks, endOf(chunk))
    // These are zero already. But a page that is read before it is written faults twice.
    records.fill(0, chunk * chunkLength, (chunk + 1) * chunkLength)
    return 0
  }

  function pack(chunk: number): number {
    packWords(chunk * chunkLength, (endOf(chunk) - chunk * chunkBlocks) * blockWords)
    return 0
  }

  function* frontierBlocks(depth: number): Generator<number> {
    if (few) return yield* few
    for (let block = nextBlock(depth, 0); block < blocks; block = nextBlock(depth, block + 1)) yield block
  }

  /** Expands only the blocks that the frontier leads to. A deep puzzle has thousands of such depths. */
  function creep(depth: number): number {
    if (!few) forget(depth, 0, blocks)
    const last = [...frontierBlocks(depth - 1)]
    const reached = new Set<number>()
    for (const block of last) {
      space.seek(block * blockStates, cursor)
      for (let move = 0; move < moveCount; move++) {
        const index = space.backward(cursor, move, scratch)
        if (index !== NOWHERE) reached.add(Math.floor(index / blockStates))
      }
    }
    const candidates = [...new Int32Array(reached).sort()]
    const gains = candidates.map((block) => expand(block, block + 1, depth))
    for (const block of last) forget(depth - 1, block, block + 1)
    few = candidates.filter((_, at) => gains[at])
    return gains.reduce((sum, gain) => sum + gain, 0)
  }

  function* firstSectionAt(depth: number): Generator<number> {
    for (const block of frontierBlocks(depth)) {
      if (block >= firstSection.length) return
      yield* indexesIn(depth, block)
    }
  }

  /** Returns how many of a depth's states are in the first section, and notes the lowest. */
  function survey(depth: number): number {
    const before = counted
    counted =
      firstSection.length === blocks ? counted + found : firstSection.reduce((sum, states) => sum + states, 0)
    if (counted > before) deepest = firstOf(firstSectionAt(depth))
    return counted - before
  }

  return {
    chunks,
    tasks: { link, expand: (chunk, depth) => expand(chunk * chunkBlocks, endOf(chunk), depth), pack },
    async start(share) {
      await share('link', 0)
      const byBlock = new Map<number, number[]>()
      for (const goal of space.goals()) {
        const block = Math.floor(goal / blockStates)
        if (!byBlock.get(block)?.push(goal % blockStates)) byBlock.set(block, [goal % blockStates])
        found++
      }
      for (const [block, goals] of byBlock) plant(block, goals)
      return survey(0)
    },
    async deepen(share, depth) {
      if (found * BLOCKS_PER_VISIT < blocks) found = creep(depth)
      else {
        few = undefined
        found = await share('expand', depth)
      }
      return found ? survey(depth) : undefined
    },
    indexesAt: firstSectionAt,
    deepest: () => deepest,
    async finish(share) {
      await share('pack', 0)
      for (let chunk = 1; chunk < chunks && chunkLength > chunkCodes; chunk++) {
        records.copyWithin(chunk * chunkCodes, chunk * chunkLength, chunk * chunkLength + chunkCodes)
      }
      return new Uint8Array(records.buffer, 0, 4 * chunks * chunkCodes)
    },
  }
}
