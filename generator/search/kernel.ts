// One thread's share of the search. For each block, a depth takes three steps:
//
//   pull     move by move, shuffle the source block's frontier words in, and claim unseen states
//   settle   write each claim's move into the codes
//   publish  merge the claims word by word into the block's part of the next frontier
//
// Moves are pulled in order, so the smallest move that reaches a state is the one that claims it.
// The inner loops avoid branches, which would go either way at random, and `| 0` spares V8 the
// overflow checks.
import { tabulateCounts } from '../../runtime/spaces/cantor.ts'
import * as layout from './blocks.ts'
import { createCodeWriter } from './spread.ts'
import type { Workspace } from './workspace.ts'

/** Runs a depth on whichever chunks this thread gets, and counts the new states. Depth 0 sets up. */
export type Kernel = (depth: number) => number

/** Small enough to share out evenly, large enough that its frontier lies on few pages. */
const CHUNK_BLOCKS = 2520

export function createKernel(workspace: Workspace): Kernel {
  // V8 compiles a closure's constants into its machine code, array addresses and lengths included.
  const { moves, blocks, codeBits, links, seen, filled, frontier, spans, codes, nextChunk } = workspace
  const { BLOCK_STATES, BLOCK_WORDS, SHUFFLE_BITS, WORD_BITS, WORD_MASK } = layout
  const SHUFFLE_MASK = (1 << SHUFFLE_BITS) - 1
  const ones = tabulateCounts(12)
  const moveCount = moves.length
  const linkBlocks = layout.createLinker(links, moves)
  const routes = layout.tabulateRoutes()
  const images = layout.tabulateImages()
  const writeCodes = createCodeWriter(codes, codeBits)
  const claims = new Int32Array(BLOCK_STATES + 1)
  const claimCodes = new Uint8Array(BLOCK_STATES + 1)
  const gained = new Int32Array(1 << WORD_BITS)

  /** Notes which of `states` are new. A claim on none is overwritten by the next. */
  const claim = (count: number, base: number, word: number, states: number, code: number): number => {
    const known = seen[(base + word) | 0]
    const fresh = states & ~known
    seen[(base + word) | 0] = known | fresh
    claims[count] = (fresh << WORD_BITS) | word
    claimCodes[count] = code
    return (count + (-fresh >>> 31)) | 0
  }

  const pull = (count: number, base: number, span: number, shuffle: number, code: number): number => {
    const start = span >>> WORD_BITS
    const end = (start + (span & WORD_MASK)) | 0
    if (shuffle === 0) {
      for (let at = start; at < end; at++) {
        count = claim(count, base, frontier[at] & WORD_MASK, frontier[at] >> WORD_BITS, code)
      }
      return count
    }
    for (let at = start; at < end; at++) {
      const route = routes[(shuffle << WORD_BITS) | (frontier[at] & WORD_MASK)]
      const table = route >> WORD_BITS
      const states = frontier[at] >> WORD_BITS
      const image =
        images[table | (states & 255)] |
        images[(table + 256 + ((states >> 8) & 255)) | 0] |
        images[(table + 512 + (states >> 16)) | 0]
      count = claim(count, base, route & WORD_MASK, image, code)
    }
    return count
  }

  /** Returns the set of words that gained states. */
  const settle = (count: number, base: number): number => {
    let words = 0
    for (let at = 0; at < count; at++) {
      const word = claims[at] & WORD_MASK
      const fresh = claims[at] >> WORD_BITS
      writeCodes((base + word) | 0, fresh, claimCodes[at])
      gained[word] |= fresh
      words |= 1 << word
    }
    return words
  }

  /** Returns where the block's part of the frontier ends. */
  const publish = (block: number, words: number, at: number): number => {
    let found = 0
    for (; words; words &= words - 1) {
      const word = 31 - Math.clz32(words & -words)
      const states = gained[word]
      gained[word] = 0
      frontier[at] = (states << WORD_BITS) | word
      at = (at + 1) | 0
      found = (found + ones[states & 4095] + ones[(states >> 12) & 4095]) | 0
    }
    filled[block] += found
    return at
  }

  const expand = (depth: number, first: number, end: number): number => {
    const writing = depth % 2 ? blocks | 0 : 0
    const reading = (blocks - writing) | 0
    let start = Math.imul(writing + first, BLOCK_WORDS)
    let found = 0
    for (let block = first; block < end; block++) {
      const base = Math.imul(block, BLOCK_WORDS)
      const before = filled[block]
      let count = 0
      if (before < BLOCK_STATES) {
        for (let move = 0; move < moveCount; move++) {
          const link = links[(Math.imul(block, moveCount) + move) | 0]
          const span = spans[(reading + (link >> SHUFFLE_BITS)) | 0]
          if (span) count = pull(count, base, span, link & SHUFFLE_MASK, move + 1)
        }
      }
      if (count === 0) {
        spans[(writing + block) | 0] = 0
        continue
      }
      const next = publish(block, settle(count, base), start)
      spans[(writing + block) | 0] = (start << WORD_BITS) | (next - start)
      start = next
      found = (found + filled[block] - before) | 0
    }
    return found
  }

  const setUp = (first: number, end: number): number => {
    linkBlocks(first, end)
    // These are zero already. But a page that is read before it is written faults twice.
    const blockBytes = codes.length / blocks
    seen.fill(0, first * BLOCK_WORDS, end * BLOCK_WORDS)
    codes.fill(0, first * blockBytes, end * blockBytes)
    return 0
  }

  return (depth) => {
    let found = 0
    for (;;) {
      const first = Atomics.add(nextChunk, 0, 1) * CHUNK_BLOCKS
      if (first >= blocks) return found
      const end = Math.min(first + CHUNK_BLOCKS, blocks) | 0
      found += depth ? expand(depth, first, end) : setUp(first, end)
    }
  }
}
