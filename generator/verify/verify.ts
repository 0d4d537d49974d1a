// The proof is a second search, one state at a time, that checks each code as it reaches its state.
// With the generator it shares the space, which says where a move leads, Schreier–Sims, and the fact that
// a move carries a run of indexes onto a run (runs.ts). It shares nothing with either kernel.
import { checkOptions } from '../../runtime/arguments.ts'
import { codeBits, WHOLE_LAYOUTS } from '../../runtime/layouts/all.ts'
import { readParent } from '../../runtime/layouts/linked.ts'
import { longestAnswer } from '../../runtime/layouts/walk.ts'
import { anySpace } from '../../runtime/spaces/all.ts'
import type { IndexedSpace } from '../../runtime/spaces/space.ts'
import { NO_CODE, readCode } from '../../runtime/table/format.ts'
import type { Table } from '../../runtime/types.ts'
import { addIndex, countBits, indexesIn, lowestBit, newSet } from '../bits.ts'
import { firstOf, spellHardest } from '../hardest.ts'
import { hasInverses } from '../inverses.ts'
import { compareNames } from '../puzzle/names.ts'
import type { Progress } from '../search/search.ts'
import { type TableSource, tableOf } from '../source.ts'
import { Disproof, nameOf } from './disproof.ts'
import { createFollower } from './follow.ts'
import { checkListing } from './listing.ts'
import { checkChain } from './numbering.ts'

export type Proof = { ok: true; states: number; diameter: number } | { ok: false; problem: string }

export interface VerifyOptions {
  onProgress?: ((progress: Progress) => void) | undefined
}

type OnDepth = (depth: number, states: number, level: Int32Array) => void

/** Proves every code of a table right, or names the first fault. A damaged file throws. */
export function verifyTable(source: TableSource, options: VerifyOptions = {}): Proof {
  const table = tableOf(source)
  const { onProgress } = checkOptions(options, { onProgress: 'function' })
  return prove(table, (depth, states) => depth < table.depthCounts.length && onProgress?.({ depth, states }))
}

/** `onDepth` also gets the set of the indexes at that depth. */
export function prove(table: Table, onDepth: OnDepth): Proof {
  const space = anySpace(table)
  try {
    checkMoves(table)
    checkChain(table, space)
    checkListing(table)
    return { ok: true, states: checkCodes(table, space, onDepth), diameter: table.depthCounts.length - 1 }
  } catch (error) {
    if (error instanceof Disproof) return { ok: false, problem: error.message }
    throw error
  }
}

function checkMoves(table: Table): void {
  const { puzzle, layout } = table
  if (puzzle.moves.some((move, at) => at > 0 && compareNames(puzzle.moves[at - 1].name, move.name) > 0)) {
    throw new Disproof('the moves are not in the order of their names')
  }
  if (WHOLE_LAYOUTS[layout].needsInverses && !hasInverses(table))
    throw new Disproof('the layout needs an inverse for every move')
}

function checkCodes(table: Table, space: IndexedSpace, onDepth: OnDepth): number {
  const { depthCounts } = table
  const [seen, level] = [newSet(space.size), newSet(space.size)]
  const follow = createFollower(table, space, seen, level)
  let found = 0
  for (const goal of space.goals()) {
    found++
    addIndex(level, goal)
    checkEnd(table, space, goal, WHOLE_LAYOUTS[table.layout].codeOf(-1, 0))
  }
  seen.set(level)

  let states = 0
  for (let depth = 0; found || depth < depthCounts.length; depth++) {
    const count = space.size > space.sectionSize ? countBelow(level, space.sectionSize) : found
    const stated = depthCounts[depth] ?? 0
    if (count !== stated)
      throw new Disproof(`depth ${depth} has ${count} states, but the table says ${stated}`)
    if (depth > longestAnswer(table, space))
      throw new Disproof(`some target lies ${depth} moves away, more than a reader allows`)
    if (depth === depthCounts.length - 1) checkHardest(table, space, level)
    states += count
    onDepth(depth, states, level)
    found = follow(depth + 1)
  }

  seen.forEach((reached, word) => {
    for (let rest = ~reached; rest; rest &= rest - 1) {
      const index = 32 * word + lowestBit(rest)
      if (index < space.size) checkEnd(table, space, index, NO_CODE)
    }
  })
  return states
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
