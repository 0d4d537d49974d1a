// The search for every space that has a chain. For each block, a depth takes three steps:
//
//   pull     move by move, shuffle the source block's frontier words in, and claim unseen states
//   settle   write each claim's code into the planes
//   publish  merge the claims word by word into the block's part of the next frontier
//
// Moves are pulled in order, so the smallest move that reaches a state is the one that claims it, and a
// thread writes only to the blocks that it holds. The inner loops avoid branches, which would go either
// way at random, and `| 0` spares V8 the overflow checks.
import { anySpace } from '../../runtime/spaces/all.ts'
import { NOWHERE, newCursor } from '../../runtime/spaces/space.ts'
import { codeBits, depthCode } from '../../runtime/table/format.ts'
import * as bits from '../bits.ts'
import { shapeOf, tabulateShuffles } from './blocks.ts'
import type { Job, Kernel, Method } from './kernel.ts'
import { createPacker } from './planes.ts'

type Memory = keyof ReturnType<typeof measure>['lengths']
type Name = 'link' | 'expand' | 'pack'

/** Few enough to share out evenly, enough for a chunk's frontier to lie on few pages. */
const CHUNK_WORDS = 2 ** 15

export const blockMethod: Method<Memory, Name> = { measure, createKernel }

function dimensionsOf({ plan, layout }: Omit<Job, 'memory'>) {
  const space = anySpace(plan)
  const shape = shapeOf(plan)
  const moveCount = plan.puzzle.moves.length
  const blocks = space.size / shape.blockStates
  // A multiple of 32, so that every chunk's codes are whole integers.
  const chunkBlocks = 32 * Math.ceil(Math.min(CHUNK_WORDS / shape.blockWords, blocks) / 32)
  const chunkWords = chunkBlocks * shape.blockWords
  const width = codeBits(plan.puzzle, layout, space.size)
  const planeCount = layout === 'depths' ? width : 32 - Math.clz32(moveCount)
  const chunkCodes = (chunkWords * shape.wordStates * width) / 32
  const stride = Math.max(chunkWords * planeCount, chunkCodes)
  const chunks = Math.ceil(blocks / chunkBlocks)
  return {
    space,
    shape,
    moveCount,
    blocks,
    chunks,
    chunkBlocks,
    chunkWords,
    width,
    planeCount,
    chunkCodes,
    stride,
  }
}

function measure(job: Omit<Job, 'memory'>) {
  const { shape, moveCount, blocks, chunks, stride } = dimensionsOf(job)
  const words = blocks * shape.blockWords
  const lengths = {
    /** At `block × moves + move`: the block that the move brings here, or `blocks` for none. */
    sources: blocks * moveCount,
    /** In the same order, but two to an integer: how it shuffles that block. */
    shuffles: Math.ceil((blocks * moveCount) / 2),
    /** A bit a state, set once it is reached. */
    seen: words,
    /** How many states of each block are reached. */
    filled: blocks,
    /** The words that hold states of a depth, with no gaps in a chunk. Odd depths use the second half. */
    frontier: 2 * words,
    /** For each block, which of its words are in the frontier and where they start. In two halves as well. */
    spans: 4 * (blocks + 1),
    /** Each chunk's planes, and in the end its codes. */
    planes: chunks * stride,
  }
  return { lengths, nanoseconds: 30 * words * moveCount }
}

function createKernel(job: Job<Memory>): Kernel<Name> {
  // V8 compiles a closure's constants into its machine code, array addresses and lengths included.
  const {
    space,
    shape,
    moveCount,
    blocks,
    chunks,
    chunkBlocks,
    chunkWords,
    width,
    planeCount,
    chunkCodes,
    stride,
  } = dimensionsOf(job)
  const { wordStates, blockWords, blockStates, partBits } = shape
  const { sources, seen, filled, frontier, spans, planes } = job.memory
  const { lowestBit, countBits } = bits
  const shuffles = new Uint16Array(job.memory.shuffles.buffer)
  const { routes, images } = tabulateShuffles(shape)
  const pack = createPacker({ planes, planeCount, wordStates, codeBits: width }, chunkWords)
  const holdsDepths = job.layout === 'depths'
  const part = 1 << partBits
  const partMask = part - 1
  const claims = new Int32Array(blockStates + 1)
  /** For each claim: `code << 5 | word`. */
  const claimants = new Int32Array(blockStates + 1)
  const gained = new Int32Array(32)

  const endOf = (chunk: number) => Math.min((chunk + 1) * chunkBlocks, blocks) | 0
  const spanOf = (depth: number, block: number) => (2 * ((depth & 1) * (blocks + 1) + block)) | 0

  /** Notes which of `states` are new. A claim on none is overwritten by the next. */
  const claim = (count: number, base: number, word: number, states: number, code: number): number => {
    const known = seen[(base + word) | 0]
    const fresh = states & ~known
    seen[(base + word) | 0] = known | states
    claims[count] = fresh
    claimants[count] = (code << 5) | word
    return (count + +(fresh !== 0)) | 0
  }

  const pull = (count: number, base: number, span: number, shuffle: number, code: number): number => {
    let at = spans[span + 1]
    if (shuffle === 0) {
      for (let words = spans[span]; words !== 0; words &= words - 1, at = (at + 1) | 0) {
        count = claim(count, base, lowestBit(words), frontier[at], code)
      }
      return count
    }
    for (let words = spans[span]; words !== 0; words &= words - 1, at = (at + 1) | 0) {
      const route = routes[(shuffle << 5) | lowestBit(words)]
      const table = route >> 5
      const states = frontier[at]
      const image =
        images[table | (states & partMask)] |
        images[table | part | ((states >>> partBits) & partMask)] |
        images[table | (2 * part) | ((states >>> (2 * partBits)) & partMask)] |
        images[table | (3 * part) | (states >>> (3 * partBits))]
      count = claim(count, base, route & 31, image, code)
    }
    return count
  }

  /** Returns the set of words that gained states. */
  const settle = (count: number, firstPlane: number): number => {
    let words = 0
    for (let at = 0; at < count; at++) {
      const fresh = claims[at]
      const word = claimants[at] & 31
      const code = claimants[at] >> 5
      const first = (firstPlane + Math.imul(word, planeCount)) | 0
      for (let plane = 0; plane < planeCount; plane++)
        planes[(first + plane) | 0] |= fresh & -((code >> plane) & 1)
      gained[word] |= fresh
      words |= 1 << word
    }
    return words
  }

  /** Returns how many states the block gained. */
  const publish = (block: number, span: number, words: number, at: number): number => {
    spans[span] = words
    spans[span + 1] = at
    let found = 0
    for (; words !== 0; words &= words - 1, at = (at + 1) | 0) {
      const word = lowestBit(words)
      frontier[at] = gained[word]
      found = (found + countBits(gained[word])) | 0
      gained[word] = 0
    }
    filled[block] += found
    return found
  }

  function expand(chunk: number, depth: number): number {
    const [reading, writing] = [spanOf(depth - 1, 0), spanOf(depth, 0)]
    const sharedCode = holdsDepths ? depthCode(depth) : 0
    let at = (((depth & 1) * blocks + chunk * chunkBlocks) * blockWords) | 0
    let firstPlane = (chunk * stride) | 0
    let found = 0
    for (let block = (chunk * chunkBlocks) | 0, end = endOf(chunk); block < end; block++) {
      const base = Math.imul(block, blockWords)
      const links = Math.imul(block, moveCount)
      let count = 0
      if (filled[block] < blockStates) {
        for (let move = 0; move < moveCount; move++) {
          const span = (reading + (sources[(links + move) | 0] << 1)) | 0
          if (spans[span] !== 0)
            count = pull(count, base, span, shuffles[(links + move) | 0], sharedCode || move + 1)
        }
      }
      const span = (writing + (block << 1)) | 0
      if (count === 0) spans[span] = 0
      else {
        found = (found + publish(block, span, settle(count, firstPlane), at)) | 0
        at = (at + countBits(spans[span])) | 0
      }
      firstPlane = (firstPlane + blockWords * planeCount) | 0
    }
    return found
  }

  function link(chunk: number): number {
    const [cursor, next] = [newCursor(), newCursor()]
    for (let block = chunk * chunkBlocks, end = endOf(chunk), at = block * moveCount; block < end; block++) {
      space.seek(block * blockStates, cursor)
      for (let move = 0; move < moveCount; move++, at++) {
        const source = space.forward(cursor, move, next)
        sources[at] = source === NOWHERE ? blocks : source / blockStates
        shuffles[at] = source - sources[at] * blockStates
      }
    }
    // These are zero already. But a page that is read before it is written faults twice.
    seen.fill(0, chunk * chunkWords, (chunk + 1) * chunkWords)
    planes.fill(0, chunk * stride, chunk * stride + chunkWords * planeCount)
    return 0
  }

  /** A goal is the first state of its block, which it has to itself. */
  function plant(block: number): void {
    const firstPlane =
      Math.floor(block / chunkBlocks) * stride + (block % chunkBlocks) * blockWords * planeCount
    const count = claim(0, block * blockWords, 0, 1, holdsDepths ? depthCode(0) : 0)
    publish(block, spanOf(0, block), settle(count, firstPlane), block * blockWords)
  }

  const firstSection = filled.subarray(0, space.sectionSize / blockStates)
  let counted = 1

  return {
    chunks,
    tasks: {
      link,
      expand,
      pack(chunk) {
        pack(chunk * stride, (endOf(chunk) - chunk * chunkBlocks) * blockWords)
        return 0
      },
    },
    async start(share) {
      await share('link', 0)
      for (let first = 0; first < space.size; first += space.sectionSize)
        plant(space.goal(first) / blockStates)
    },
    async deepen(share, depth) {
      const found = await share('expand', depth)
      if (!found || firstSection.length === blocks) return found || undefined
      const before = counted
      counted = firstSection.reduce((sum, states) => sum + states, 0)
      return counted - before
    },
    *indexesAt(depth) {
      const half = spans.subarray(spanOf(depth, 0), spanOf(depth, firstSection.length))
      for (let block = 0; block < firstSection.length; block++) {
        for (let words = half[2 * block], at = half[2 * block + 1]; words; words &= words - 1, at++) {
          const first = block * blockStates + lowestBit(words) * wordStates
          for (let states = frontier[at]; states; states &= states - 1) yield first + lowestBit(states)
        }
      }
    },
    async finish(share) {
      await share('pack', 0)
      for (let chunk = 1; chunk < chunks && stride > chunkCodes; chunk++) {
        planes.copyWithin(chunk * chunkCodes, chunk * stride, chunk * stride + chunkCodes)
      }
      return new Uint8Array(planes.buffer, 0, 4 * chunks * chunkCodes)
    },
  }
}
