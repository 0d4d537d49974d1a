// The heart of the block search. For each block, a depth takes three steps:
//
//   pull     move by move, shuffle the source block's frontier words in, and claim unseen states
//   settle   write each claim's code into the planes
//   publish  merge the claims word by word into the block's part of the next frontier
//
// Moves are pulled in order, so the smallest move that reaches a state is the one that claims it, and a
// thread writes only to the blocks that it holds. The inner loops avoid branches, which would go either
// way at random, and `| 0` spares V8 the overflow checks.
import { WHOLE_LAYOUTS } from '../../runtime/layouts/all.ts'
import * as bits from '../bits.ts'
import type { Dimensions } from './blocks.ts'
import type { Memory, Search } from './kernel.ts'
import { tabulateShuffles } from './shuffles.ts'

export type Part = keyof ReturnType<typeof lengthsOf>

export function lengthsOf({ moveCount, blocks, blockWords, chunks, chunkLength }: Dimensions) {
  return {
    /** At `block × moves + move`: the block that the move brings here, or `blocks` for none. */
    sources: blocks * moveCount,
    /** In the same order, but two to an integer: how it shuffles that block. */
    shuffles: Math.ceil((blocks * moveCount) / 2),
    /** Each chunk's records, and in the end its codes. See planes.ts. */
    records: chunks * chunkLength,
    /** How many states of each block are seen. */
    filled: blocks,
    /** The words that hold states of a depth, with no gaps in a chunk. Odd depths use the second half. */
    frontier: 2 * blocks * blockWords,
    /** For each block, which of its words are in the frontier and where they start. In two halves as well. */
    spans: 4 * (blocks + 1),
  }
}

export function createExpander({ layout }: Search, memory: Memory<Part>, dimensions: Dimensions) {
  // V8 compiles a closure's constants into its machine code, array addresses and lengths included.
  const { moveCount, wordStates, partBits, blockWords, blockStates, blocks, planeCount } = dimensions
  const { chunkBlocks, chunkLength } = dimensions
  const { sources, records, filled, frontier, spans } = memory
  const { lowestBit, countBits } = bits
  const shuffles = new Uint16Array(memory.shuffles.buffer)
  const { routes, images } = tabulateShuffles(dimensions)
  const { codeOf } = WHOLE_LAYOUTS[layout]
  /** Two planes serve three moves, or any table of depths. Writing both costs less than noting a claim. */
  const settlesAtOnce = planeCount === 2
  const recordLength = 1 + planeCount
  const hasManyMoves = moveCount > 4
  const fullWord = bits.lowBits(wordStates)
  const part = 1 << partBits
  const partMask = part - 1
  const claims = new Int32Array(blockStates + 1)
  /** For each claim: `code << 5 | word`. */
  const claimants = new Int32Array(blockStates + 1)
  /** For each move, its code at the depth that is being found. */
  const codes = new Uint8Array(moveCount)
  const gained = new Int32Array(32)

  const spanOf = (depth: number, block: number) => (2 * ((depth & 1) * (blocks + 1) + block)) | 0
  const recordsOf = (block: number) =>
    (Math.floor(block / chunkBlocks) * chunkLength + (block % chunkBlocks) * blockWords * recordLength) | 0

  /** Adds to `tally`: the number of claims so far or, if they settle at once, the set of words that gained. */
  const pull = (tally: number, base: number, span: number, shuffle: number, code: number): number => {
    for (let words = spans[span], at = spans[span + 1]; words !== 0; words &= words - 1, at = (at + 1) | 0) {
      let word = lowestBit(words)
      let states = frontier[at]
      if (shuffle !== 0) {
        const route = routes[(shuffle << 5) | word]
        const table = route >> 5
        word = route & 31
        states =
          images[table | (states & partMask)] |
          images[table | part | ((states >>> partBits) & partMask)] |
          images[table | (2 * part) | (states >>> (2 * partBits))]
      }
      const record = (base + Math.imul(word, recordLength)) | 0
      const seen = records[record]
      const fresh = states & ~seen
      records[record] = seen | states
      if (settlesAtOnce) {
        records[(record + 1) | 0] |= fresh & -(code & 1)
        records[(record + 2) | 0] |= fresh & -(code >> 1)
        gained[word] |= fresh
        tally |= +(fresh !== 0) << word
      } else {
        // A claim on no state is overwritten by the next.
        claims[tally] = fresh
        claimants[tally] = (code << 5) | word
        tally = (tally + +(fresh !== 0)) | 0
      }
    }
    return tally
  }

  /** Returns the set of words that gained states. */
  const settle = (count: number, base: number): number => {
    let words = 0
    for (let at = 0; at < count; at++) {
      const fresh = claims[at]
      const word = claimants[at] & 31
      const planes = (base + Math.imul(word, recordLength) + 1) | 0
      for (let code = claimants[at] >> 5; code !== 0; code &= code - 1)
        records[(planes + lowestBit(code)) | 0] |= fresh
      gained[word] |= fresh
      words |= 1 << word
    }
    return words
  }

  /** Returns where the block's part of the frontier ends. */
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
    return at
  }

  function expand(first: number, end: number, depth: number): number {
    const reading = spanOf(depth - 1, 0)
    const writing = spanOf(depth, 0)
    for (let move = 0; move < moveCount; move++) codes[move] = codeOf(move, depth)
    let at = (((depth & 1) * blocks + first) * blockWords) | 0
    let base = recordsOf(first)
    let found = 0
    for (let block = first | 0; block < end; block++) {
      const links = Math.imul(block, moveCount)
      const before = filled[block]
      let tally = 0
      // Late in a search, the first few of many moves fill a block.
      let fullWords = before < blockStates ? 0 : blockWords
      for (let move = 0; move < moveCount && fullWords < blockWords; move++) {
        const span = (reading + (sources[(links + move) | 0] << 1)) | 0
        if (spans[span] === 0) continue
        tally = pull(tally, base, span, shuffles[(links + move) | 0], codes[move])
        while (
          hasManyMoves &&
          fullWords < blockWords &&
          records[base + fullWords * recordLength] === fullWord
        )
          fullWords++
      }
      const span = (writing + (block << 1)) | 0
      if (tally === 0) spans[span] = 0
      else {
        at = publish(block, span, settlesAtOnce ? tally : settle(tally, base), at)
        found = (found + filled[block] - before) | 0
      }
      base = (base + blockWords * recordLength) | 0
    }
    return found
  }

  return {
    /** Finds a depth's states in some blocks of one chunk, and counts them. */
    expand,
    /** Makes depth 0 of a block, out of all its goals, counted from its start. */
    plant(block: number, goals: number[]): void {
      const base = recordsOf(block)
      goals.forEach((goal, at) => {
        const word = Math.floor(goal / wordStates)
        claims[at] = 1 << (goal % wordStates)
        claimants[at] = (codeOf(-1, 0) << 5) | word
        records[base + word * recordLength] |= claims[at]
      })
      publish(block, spanOf(0, block), settle(goals.length, base), block * blockWords)
    },
    /** Takes the blocks from `first` up to `end` out of a depth's frontier. */
    forget: (depth: number, first: number, end: number) =>
      spans.fill(0, spanOf(depth, first), spanOf(depth, end)),
    /** The first block from `block` on that is in a depth's frontier, or the number of blocks. */
    nextBlock(depth: number, block: number): number {
      while (block < blocks && spans[spanOf(depth, block)] === 0) block++
      return block
    },
    *indexesIn(depth: number, block: number): Generator<number> {
      const span = spanOf(depth, block)
      for (let words = spans[span], at = spans[span + 1]; words; words &= words - 1, at++) {
        const first = block * blockStates + lowestBit(words) * wordStates
        for (let states = frontier[at]; states; states &= states - 1) yield first + lowestBit(states)
      }
    },
  }
}
