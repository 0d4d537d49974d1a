// One depth of the proof. Undoing each move on the last depth's states marks the candidates for this one.
// Each unseen candidate then tries the moves in order, and the first that leads into the last depth is
// the code that it must hold. Once few states are unseen, all of them are candidates.

import { codeBits, WHOLE_LAYOUTS } from '../../runtime/layouts/all.ts'
import { readParent } from '../../runtime/layouts/linked.ts'
import { type IndexedSpace, NOWHERE } from '../../runtime/spaces/space.ts'
import { readCode } from '../../runtime/table/format.ts'
import type { Table } from '../../runtime/types.ts'
import * as sets from '../bits.ts'
import { createRuns } from '../runs.ts'
import { Disproof, nameOf } from './disproof.ts'

/** Makes a function that replaces `level` with the next depth's states, adds them to `seen`, and counts them. */
export function createFollower(table: Table, space: IndexedSpace, seen: Int32Array, level: Int32Array) {
  const { puzzle, layout, codes } = table
  const { countBits, lowestBit, nextIndex } = sets
  const { runLength, landings, firstAfter, countWaysInto, after } = createRuns(table, space)
  const moveCount = puzzle.moves.length
  const bits = codeBits(puzzle, layout, space.size)
  const { codeOf, holdsParents } = WHOLE_LAYOUTS[layout]
  const next = sets.newSet(space.size)
  /** The states of one run that are being looked at, counted from its start. */
  const offsets = new Int32Array(runLength + 1)
  const hits = new Int32Array(runLength + 1)

  /** Bits are counted from the word in which a run starts, so that they fit 32 bits. */
  const wordOf = (start: number) => (start / 32) | 0
  const startOf = (index: number) => Math.floor(index / runLength) * runLength

  /** Lists the run's states of the last depth, or else its unseen candidates. */
  function gather(start: number, ofLevel: boolean): number {
    let count = 0
    for (let word = wordOf(start), first = -(start & 31) | 0; first < runLength; word++, first += 32) {
      for (let rest = ofLevel ? level[word] : next[word] & ~seen[word]; rest !== 0; rest &= rest - 1) {
        const offset = (first + lowestBit(rest)) | 0
        offsets[count] = offset
        count = (count + +(offset >>> 0 < runLength)) | 0
      }
    }
    return count
  }

  function mark(first: number, count: number): void {
    const start = startOf(first)
    const row = ((first - start) * runLength) | 0
    const word = wordOf(start)
    const shift = start & 31
    for (let at = 0; at < count; at++) {
      const bit = (shift + landings[(row + offsets[at]) | 0]) | 0
      next[(word + (bit >> 5)) | 0] |= 1 << bit
    }
  }

  /** Moves the offsets whose neighbours are in the last depth to `hits`, and counts them. */
  function pick(first: number, count: number): number {
    const start = startOf(first)
    const row = ((first - start) * runLength) | 0
    const word = wordOf(start)
    const shift = start & 31
    let found = 0
    for (let at = 0; at < count; at++) {
      const offset = offsets[at]
      const bit = (shift + landings[(row + offset) | 0]) | 0
      hits[found] = offsets[(at - found) | 0] = offset
      found = (found + ((level[(word + (bit >> 5)) | 0] >>> bit) & 1)) | 0
    }
    return found
  }

  function checkCodes(start: number, count: number, move: number, depth: number): void {
    const code = codeOf(move, depth)
    let right = 0
    while (right < count && readCode(codes, bits, start + hits[right]) === code) right++
    if (right === count) return
    const meaning = `${code}, for move ${puzzle.moves[move].name} at depth ${depth}`
    throw new Disproof(`the code of ${nameOf(table, space, start + hits[right])} should be ${meaning}`)
  }

  function checkParents(start: number, count: number, move: number): void {
    for (const offset of hits.subarray(0, count)) {
      const parent = after(start + offset, move)
      if (readParent((at) => codes[at], bits, start + offset) !== parent) {
        const [child, right] = [start + offset, parent].map((index) => nameOf(table, space, index))
        throw new Disproof(`the parent of ${child} should be ${right}`)
      }
    }
  }

  function markRun(start: number): void {
    const count = gather(start, true)
    for (let way = 0, ways = countWaysInto(start / runLength); way < ways; way++) {
      const first = firstAfter(start / runLength, moveCount + way)
      if (first !== NOWHERE) mark(first, count)
    }
  }

  /** Leaves in `next` only the candidates that some move takes into the last depth. */
  function checkRun(start: number, depth: number): void {
    let count = gather(start, false)
    for (let move = 0; move < moveCount && count > 0; move++) {
      const first = firstAfter(start / runLength, move)
      const found = first === NOWHERE ? 0 : pick(first, count)
      checkCodes(start, found, move, depth)
      if (holdsParents) checkParents(start, found, move)
      count -= found
    }
    for (let at = 0; at < count; at++) next[wordOf(start + offsets[at])] ^= 1 << (start + offsets[at])
  }

  function forEachRun(set: Int32Array, visit: (start: number) => void): void {
    for (
      let index = nextIndex(set, 0);
      index < space.size;
      index = nextIndex(set, startOf(index) + runLength)
    ) {
      visit(startOf(index))
    }
  }

  function commit(): number {
    let found = 0
    for (let word = 0; word < next.length; word++) {
      if ((level[word] | next[word]) === 0) continue
      level[word] = next[word] & ~seen[word]
      seen[word] |= next[word]
      next[word] = 0
      found += countBits(level[word])
    }
    return found
  }

  let [unseen, last] = [space.size, 0]

  return (depth: number): number => {
    if (unseen > 2 * last) forEachRun(level, markRun)
    else next.fill(-1)
    next[next.length - 1] &= sets.lowBits(space.size % 32 || 32)
    forEachRun(next, (start) => checkRun(start, depth))
    last = commit()
    unseen -= last
    return last
  }
}
