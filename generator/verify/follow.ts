// One depth of the proof. Undoing each move on each state of the last depth touches every state of the
// next one, once for each move that begins a shortest answer there. Its code must be the smallest of those:
// no touch may come with a smaller move, and one must come with that very move, which confirms the code.
import { NOWHERE, newCursor, type Space } from '../../runtime/spaces/space.ts'
import { codeBits, depthCode, readCode, readParent } from '../../runtime/table/format.ts'
import type { Table } from '../../runtime/types.ts'
import { countBits, hasIndex, indexesIn, lowestBit, nextWord } from '../bits.ts'
import { levelsOf, tailOf } from '../tail.ts'
import { Disproof, nameOf } from './disproof.ts'

/** Fills `next` with the states of this depth, adds them to `seen`, and counts them. */
export type Follower = (depth: number, level: Int32Array, next: Int32Array) => number

const MAX_RUN = 1024

export function createFollower(table: Table, space: Space, seen: Int32Array): Follower {
  const { puzzle, layout, codes } = table
  const moveCount = puzzle.moves.length
  const bits = codeBits(puzzle, layout, space.size)
  const codeMask = (1 << Math.min(bits, 8)) - 1
  const runLength = tailOf(levelsOf(table), Math.min(MAX_RUN, Math.sqrt(space.size))).order
  const [cursor, scratch] = [newCursor(), newCursor()]
  const offsets = new Int32Array(runLength)
  /** Where a move sends the first state of each run, plus 2 once that is known. */
  const firstChildren = new Float64Array(runLength > 1 ? (space.size / runLength) * moveCount : moveCount)
  /** For each place where a run's first state can land, where all its states do. */
  const landings = new Uint16Array(runLength * runLength)
  const isTabulated = new Uint8Array(runLength)

  function tabulate(start: number, move: number, row: number): void {
    for (let offset = 0; offset < runLength; offset++) {
      space.seek(start + offset, cursor)
      landings[row * runLength + offset] = space.backward(cursor, move, scratch) % runLength
    }
    isTabulated[row] = 1
  }

  /** Returns where the run's children are noted. Single states are met once, and not worth remembering. */
  function link(run: number): number {
    const at = runLength > 1 ? run * moveCount : 0
    if (runLength > 1 && firstChildren[at]) return at
    space.seek(run * runLength, cursor)
    for (let move = 0; move < moveCount; move++)
      firstChildren[at + move] = space.backward(cursor, move, scratch) + 2
    return at
  }

  /** Returns how many codes this confirms, or a negative number if one is larger than `code`. */
  function touch(start: number, row: number, count: number, code: number, next: Int32Array): number {
    // Bits are counted from the start of the run, so that they fit 32 bits.
    const [firstWord, firstBit] = [(start / 32) | 0, start & 31]
    const [firstByte, firstCodeBit] = [((start * bits) / 8) | 0, (start * bits) & 7]
    let confirmed = 0
    let larger = 0
    for (let at = 0; at < count; at++) {
      const offset = landings[(row + offsets[at]) | 0]
      const bit = (firstBit + offset) | 0
      const word = (firstWord + (bit >> 5)) | 0
      const isNew = (~seen[word] >>> bit) & 1
      const codeBit = (firstCodeBit + Math.imul(offset, bits)) | 0
      const stored = (codes[(firstByte + (codeBit >> 3)) | 0] >> (codeBit & 7)) & codeMask
      const isRight = isNew & +(stored === code)
      confirmed = (confirmed + (isRight & ((layout === 'depths' ? ~next[word] >>> bit : 1) & 1))) | 0
      larger |= (code - stored) & -isNew
      next[word] |= isNew << bit
    }
    return larger < 0 ? -(2 ** 53) : confirmed
  }

  function followRun(run: number, count: number, depth: number, next: Int32Array): number {
    const links = link(run)
    let confirmed = 0
    for (let move = 0; move < moveCount; move++) {
      const firstChild = firstChildren[links + move] - 2
      if (firstChild === NOWHERE) continue
      const start = Math.floor(firstChild / runLength) * runLength
      const row = (firstChild - start) | 0
      if (!isTabulated[row]) tabulate(run * runLength, move, row)
      confirmed += touch(
        start,
        row * runLength,
        count,
        layout === 'depths' ? depthCode(depth) : move + 1,
        next,
      )
    }
    return confirmed
  }

  function followAll(depth: number, level: Int32Array, next: Int32Array): number {
    let [confirmed, run, count] = [0, 0, 0]
    for (let word = nextWord(level, 0); word < level.length; word = nextWord(level, word + 1)) {
      for (let rest = level[word]; rest !== 0; rest &= rest - 1) {
        const index = 32 * word + lowestBit(rest)
        if (index >= (run + 1) * runLength) {
          if (count) confirmed += followRun(run, count, depth, next)
          run = Math.floor(index / runLength)
          count = 0
        }
        offsets[count++] = index - run * runLength
      }
    }
    return count ? confirmed + followRun(run, count, depth, next) : confirmed
  }

  /** The slow and plain way, which names what is wrong. */
  function checkEach(depth: number, level: Int32Array, next: Int32Array): void {
    for (const index of indexesIn(next)) {
      space.seek(index, cursor)
      const parents = puzzle.moves.map((_, move) => space.forward(cursor, move, scratch))
      const move = parents.findIndex((parent) => parent !== NOWHERE && hasIndex(level, parent))
      const [code, meaning] =
        layout === 'depths'
          ? [depthCode(depth), `depth ${depth}`]
          : [move + 1, `move ${puzzle.moves[move]?.name}`]
      if (readCode(codes, bits, index) !== code) {
        throw new Disproof(`the code of ${nameOf(table, space, index)} should be ${meaning}`)
      }
      if (layout === 'linked' && readParent(codes, bits, index) !== parents[move]) {
        throw new Disproof(
          `the parent of ${nameOf(table, space, index)} should be ${nameOf(table, space, parents[move])}`,
        )
      }
    }
  }

  return (depth, level, next) => {
    const confirmed = followAll(depth, level, next)
    let touched = 0
    for (let word = nextWord(next, 0); word < next.length; word = nextWord(next, word + 1)) {
      seen[word] |= next[word]
      touched += countBits(next[word])
    }
    if (confirmed !== touched || layout === 'linked') checkEach(depth, level, next)
    return touched
  }
}
