import { factorial, identity } from '../../runtime/spaces/cantor.ts'
import { codeBits } from '../../runtime/table/format.ts'
import { statesOf } from '../../runtime/text/moves.ts'
import type { Puzzle } from '../../runtime/types.ts'
import { BLOCK_PIECES, BLOCK_STATES, BLOCK_WORDS, WORD_BITS } from './blocks.ts'

/** The memory that all threads of one search share. A thread writes only to the blocks it holds. */
export interface Workspace {
  readonly moves: Uint8Array[]
  readonly blocks: number
  readonly codeBits: number
  /** At `block × moves + move`: where the move comes from. See blocks.ts. */
  readonly links: Int32Array
  /** A bit a state, set once it is reached. */
  readonly seen: Int32Array
  /** How many states of each block are reached. */
  readonly filled: Int32Array
  /**
   * The words that hold states of a depth, each as `states << WORD_BITS | word`. Even depths use
   * the first half and odd ones the second, so a depth reads one half and overwrites the other.
   */
  readonly frontier: Int32Array
  /** Each block's part of the frontier, as `start << WORD_BITS | length`, in two halves as well. */
  readonly spans: Int32Array
  /** The packed codes, just as the file will hold them. */
  readonly codes: Uint8Array
  /** The next chunk of blocks that no thread has taken. */
  readonly nextChunk: Int32Array
}

export function createWorkspace(puzzle: Puzzle): Workspace {
  const moves = statesOf(puzzle).map(padToBlock)
  const blocks = factorial(moves[0].length) / BLOCK_STATES
  const bits = codeBits(puzzle, 'packed')
  const words = (length: number) => new Int32Array(new SharedArrayBuffer(4 * length))
  return {
    moves,
    blocks,
    codeBits: bits,
    links: words(blocks * moves.length),
    seen: words(blocks * BLOCK_WORDS),
    filled: words(blocks),
    frontier: words(2 * blocks * BLOCK_WORDS),
    spans: words(2 * blocks),
    codes: new Uint8Array(new SharedArrayBuffer((blocks * BLOCK_STATES * bits) / 8)),
    nextChunk: words(1),
  }
}

/** Makes the solved state, which is the first bit of the first word, the whole of depth 0. */
export function plantRoot({ seen, filled, frontier, spans }: Workspace): void {
  seen[0] = 1
  filled[0] = 1
  frontier[0] = 1 << WORD_BITS
  spans[0] = 1
}

/** Fixed pieces in front change no rank, and they let a tiny puzzle fill one block. */
function padToBlock(move: Uint8Array): Uint8Array {
  const padding = Math.max(0, BLOCK_PIECES - move.length)
  return Uint8Array.of(...identity(padding), ...move.map((piece) => piece + padding))
}
