// Follows any space, a state at a time. Undoing each move on the last depth's states marks the candidates
// for this one, and each candidate then tries the moves in order. In late depths all unseen states do.
import { anySpace } from '../../runtime/spaces/all.ts'
import { type IndexedSpace, NOWHERE, newCursor } from '../../runtime/spaces/space.ts'
import * as sets from '../bits.ts'
import type { Memory, Method } from '../search/kernel.ts'
import { arrangementNeighbours } from './arrangements.ts'
import { type Codes, createCodeCheck, type Follower, levelAt, type Sets, setLengths } from './follower.ts'

/** The neighbours of one state after another. */
export interface Neighbours {
  seek(index: number): void
  forward(move: number): number
  /** How many ways lead to this state. */
  countWays(): number
  backward(way: number): number
}

const CHUNK_WORDS = 2 ** 11

export const byState: Method<Codes, Sets, Follower> = { name: 'by state', measure, createKernel }

function measure(table: Codes) {
  const space = anySpace(table)
  return { lengths: setLengths(space), nanoseconds: space.size * (200 + 20 * table.puzzle.moves.length) }
}

function spaceNeighbours(space: IndexedSpace, moveCount: number): Neighbours {
  const [cursor, scratch] = [newCursor(), newCursor()]
  return {
    seek: (index) => space.seek(index, cursor),
    forward: (move) => space.forward(cursor, move, scratch),
    countWays: () => space.movesInto?.(cursor).length ?? moveCount,
    backward: (way) => space.backward(cursor, way, scratch),
  }
}

function createKernel(table: Codes, memory: Memory<Sets>): Follower {
  const { seen } = memory
  const { addIndex, hasIndex, lowestBit } = sets
  const space = anySpace(table)
  const { size } = space
  const moveCount = table.puzzle.moves.length
  const { seek, forward, countWays, backward } =
    table.space === 'arrangement' ? arrangementNeighbours(table.puzzle) : spaceNeighbours(space, moveCount)
  const checkCode = createCodeCheck(table, space)

  function mark(index: number, depth: number): number {
    const next = levelAt(memory, depth)
    seek(index)
    for (let way = 0, ways = countWays(); way < ways; way++) {
      const origin = backward(way)
      if (origin !== NOWHERE && !hasIndex(seen, origin) && !hasIndex(next, origin))
        Atomics.or(next, (origin / 32) | 0, 1 << origin)
    }
    return 0
  }

  function check(index: number, depth: number): number {
    const level = levelAt(memory, depth - 1)
    seek(index)
    for (let move = 0; move < moveCount; move++) {
      const parent = forward(move)
      if (parent === NOWHERE || !hasIndex(level, parent)) continue
      checkCode(index, move, parent, depth)
      addIndex(seen, index)
      addIndex(levelAt(memory, depth), index)
      return 1
    }
    return 0
  }

  /** Visits a chunk's indexes that are in a set or, with `flip` at -1, are not. */
  function inChunk(chunk: number, set: Int32Array, flip: number, visit: typeof check, depth: number): number {
    let found = 0
    for (let word = chunk * CHUNK_WORDS, end = Math.min(word + CHUNK_WORDS, set.length); word < end; word++) {
      for (let rest = set[word] ^ flip; rest !== 0; rest &= rest - 1) {
        const index = 32 * word + lowestBit(rest)
        if (index < size) found += visit(index, depth)
      }
    }
    return found
  }

  return {
    chunks: Math.ceil(seen.length / CHUNK_WORDS),
    tasks: {
      mark: (chunk, depth) => inChunk(chunk, levelAt(memory, depth - 1), 0, mark, depth),
      marked: (chunk, depth) => inChunk(chunk, levelAt(memory, depth), 0, check, depth),
      unseen: (chunk, depth) => inChunk(chunk, seen, -1, check, depth),
    },
    tasksFor: (_, isLate) => (isLate ? ['unseen'] : ['mark', 'marked']),
  }
}
