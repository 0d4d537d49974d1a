// The proof's loop over depths, with all that it checks between them. It yields the tasks that a follower
// must do, so that one thread can do them at once, and several in their own time.
import { codeBits, WHOLE_LAYOUTS } from '../../runtime/layouts/all.ts'
import { readParent } from '../../runtime/layouts/linked.ts'
import { longestAnswer } from '../../runtime/layouts/walk.ts'
import { anySpace } from '../../runtime/spaces/all.ts'
import type { IndexedSpace } from '../../runtime/spaces/space.ts'
import { NO_CODE, readCode } from '../../runtime/table/format.ts'
import type { Table } from '../../runtime/types.ts'
import { addIndex, countBits, indexesIn, lowestBit } from '../bits.ts'
import { firstOf, spellHardest } from '../hardest.ts'
import type { Assignment, Memory } from '../search/kernel.ts'
import { checkDeepList } from './deep.ts'
import { Disproof, nameOf } from './disproof.ts'
import { type Follower, levelAt, type Sets } from './follower.ts'

/** It also gets the set of the indexes at that depth. */
export type OnDepth = (depth: number, states: number, level: Int32Array) => void

/** Is sent the count of each task that it yields. */
export function* checkDepths(
  table: Table,
  { tasksFor }: Follower,
  memory: Memory<Sets>,
  onDepth: OnDepth,
): Generator<Assignment, void, number> {
  const { depthCounts } = table
  const space = anySpace(table)
  let found = 0
  for (const goal of space.goals()) {
    found++
    addIndex(memory.seen, goal)
    addIndex(levelAt(memory, 0), goal)
    checkEnd(table, space, goal, WHOLE_LAYOUTS[table.layout].codeOf(-1, 0))
  }

  for (let depth = 0, states = 0, unseen = space.size; found || depth < depthCounts.length; depth++) {
    const level = levelAt(memory, depth)
    const count = space.size > space.sectionSize ? countBelow(level, space.sectionSize) : found
    const stated = depthCounts[depth] ?? 0
    if (count !== stated)
      throw new Disproof(`depth ${depth} has ${count} states, but the table says ${stated}`)
    if (depth > longestAnswer(table, space))
      throw new Disproof(`some target lies ${depth} moves away, more than a reader allows`)
    if (depth === depthCounts.length - 1) checkHardest(table, space, level)
    checkDeepList(table, space, depth, level)
    states += count
    unseen -= found
    onDepth(depth, states, level)
    levelAt(memory, depth + 1).fill(0)
    for (const task of tasksFor(depth + 1, unseen < 3 * found)) found = yield { task, depth: depth + 1 }
  }
  checkUnseen(table, space, memory.seen)
}

function checkUnseen(table: Table, space: IndexedSpace, seen: Int32Array): void {
  for (let word = 0; word < seen.length; word++) {
    for (let rest = ~seen[word]; rest; rest &= rest - 1) {
      const index = 32 * word + lowestBit(rest)
      if (index < space.size) checkEnd(table, space, index, NO_CODE)
    }
  }
}

function countBelow(set: Int32Array, end: number): number {
  const whole = Math.floor(end / 32)
  const last = countBits(set[whole] & ((1 << end) - 1))
  return set.subarray(0, whole).reduce((sum, word) => sum + countBits(word), last)
}

function checkHardest(table: Table, space: IndexedSpace, deepest: Int32Array): void {
  const indexes = firstOf(indexesIn(deepest)).filter((index) => index < space.sectionSize)
  const expected = spellHardest(table, space, indexes).join(' ')
  if (table.hardest.join(' ') !== expected) throw new Disproof(`the hardest states should be ${expected}`)
}

/** For a goal, and for a state that no path leaves. */
function checkEnd(table: Table, space: IndexedSpace, index: number, code: number): void {
  const { puzzle, layout, codes } = table
  const bits = codeBits(puzzle, layout, space.size)
  if (
    readCode(codes, bits, index) !== code ||
    (WHOLE_LAYOUTS[layout].holdsParents && readParent((at) => codes[at], bits, index))
  ) {
    throw new Disproof(`${nameOf(table, space, index)} has a wrong code: no answer begins with a move there`)
  }
}
