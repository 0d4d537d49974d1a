// The proof is a second search that shares nothing with the kernel. It goes one state at a time,
// depth by depth and, within a depth, move by move. So the first move to touch a state is the
// smallest that begins a shortest path to it, and that is the code the table must hold.
import { checkOptions } from '../runtime/arguments.ts'
import { createRanker, factorial, invert, rankFrom, stateOf, unrank } from '../runtime/spaces/cantor.ts'
import { codeBits, MAX_HARDEST, NO_MOVE, readMove, readParent } from '../runtime/table/format.ts'
import { statesOf } from '../runtime/text/moves.ts'
import { formatState } from '../runtime/text/state.ts'
import type { Table } from '../runtime/types.ts'
import { compareNames } from './puzzle/definition.ts'
import type { Progress } from './search/search.ts'
import { solverOf, type TableSource } from './source.ts'

export type Proof = { ok: true; states: number; diameter: number } | { ok: false; problem: string }

export interface VerifyOptions {
  onProgress?: (progress: Progress) => void
}

/** A bit a state. */
type StateSet = Int32Array

class Disproof extends Error {}

/** Proves every code of a table right, or names the first fault. A damaged file throws. */
export function verifyTable(source: TableSource, options: VerifyOptions = {}): Proof {
  const { table } = solverOf(source)
  const { onProgress } = checkOptions(options, { onProgress: 'function' })
  try {
    return { ok: true, states: prove(table, onProgress), diameter: table.depthCounts.length - 1 }
  } catch (error) {
    if (error instanceof Disproof) return { ok: false, problem: error.message }
    throw error
  }
}

function prove(table: Table, onProgress: VerifyOptions['onProgress']): number {
  const { puzzle, depthCounts } = table
  if (puzzle.moves.some((move, at) => at > 0 && compareNames(puzzle.moves[at - 1].name, move.name) > 0)) {
    throw new Disproof('the moves are not in the order of their names')
  }
  const newSet = () => new Int32Array(Math.ceil(factorial(puzzle.pieces) / 32))
  let [seen, level, next] = [newSet(), newSet(), newSet()]
  const follow = createFollower(table, seen)
  seen[0] = level[0] = 1
  let states = 0
  for (let depth = 0, count = 1; count || depth < depthCounts.length; depth++) {
    const stated = depthCounts[depth] ?? 0
    if (count !== stated)
      throw new Disproof(`depth ${depth} has ${count} states, but the table says ${stated}`)
    states += count
    onProgress?.({ depth, states })
    count = puzzle.moves.reduce((sum, _, move) => sum + follow(move, level, next), 0)
    if (!count) checkHardest(table, level)
    ;[level, next] = [next, level.fill(0)]
  }
  checkUnreached(table, seen)
  return states
}

/** Makes a function that puts one move in front of a whole level, and checks each new state's code. */
function createFollower(table: Table, seen: StateSet) {
  const { puzzle, layout, codes } = table
  const bits = codeBits(puzzle, layout)
  const linked = layout === 'linked'
  const rankChild = statesOf(puzzle).map(invert).map(rankFrom)
  const state = new Uint8Array(puzzle.pieces)
  // States that differ only in their last few places have consecutive ranks, and so have their
  // children. One real ranking for each such run, and one lookup for each state, finds them all.
  const tailPieces = Math.ceil((puzzle.pieces + 1) / 2)
  const runLength = factorial(tailPieces)
  const reorderings = createReorderings(tailPieces)

  return (move: number, level: StateSet, next: StateSet): number => {
    let found = 0
    let runStart = -runLength
    let childRunStart = 0
    let reordering = reorderings(0)
    for (let word = 0; word < level.length; word++) {
      for (let rest = level[word]; rest; rest &= rest - 1) {
        const parent = (word << 5) | (31 - Math.clz32(rest & -rest))
        if (parent - runStart >= runLength) {
          runStart = parent - (parent % runLength)
          const firstChild = rankChild[move](unrank(runStart, state))
          childRunStart = firstChild - (firstChild % runLength)
          reordering = reorderings(firstChild % runLength)
        }
        const child = childRunStart + reordering[parent - runStart]
        if (has(seen, child)) continue
        if (readMove(codes, bits, child) !== move + 1) {
          throw new Disproof(`the code of ${nameOf(table, child)} should be move ${puzzle.moves[move].name}`)
        }
        if (linked && readParent(codes, bits, child) !== parent) {
          throw new Disproof(`the parent of ${nameOf(table, child)} should be ${nameOf(table, parent)}`)
        }
        seen[child >> 5] |= 1 << child
        next[child >> 5] |= 1 << child
        found++
      }
    }
    return found
  }
}

/** The rows of the multiplication table of all orders of `pieces`, each made when first asked for. */
function createReorderings(pieces: number): (rank: number) => Uint16Array {
  const orders = Array.from({ length: factorial(pieces) }, (_, rank) => stateOf(rank, pieces))
  const rows = new Array<Uint16Array>(orders.length)
  const ranker = createRanker(pieces)
  return (rank) => {
    if (!rows[rank]) {
      ranker.setStart(invert(orders[rank]))
      rows[rank] = new Uint16Array(orders.length).map((_, other) => ranker.rank(orders[other]))
    }
    return rows[rank]
  }
}

function checkHardest(table: Table, deepest: StateSet): void {
  const hardest: string[] = []
  for (let word = 0; word < deepest.length && hardest.length < MAX_HARDEST; word++) {
    for (let bit = 0; deepest[word] && bit < 32; bit++) {
      if (has(deepest, word * 32 + bit)) hardest.push(nameOf(table, word * 32 + bit))
    }
  }
  const expected = hardest.slice(0, MAX_HARDEST).join(' ')
  if (table.hardest.join(' ') !== expected) throw new Disproof(`the hardest states should be ${expected}`)
}

/** The solved state and the states that no path reaches must have no code. */
function checkUnreached(table: Table, seen: StateSet): void {
  const { puzzle, layout, codes } = table
  const bits = codeBits(puzzle, layout)
  for (let rank = 0, states = factorial(puzzle.pieces); rank < states; rank++) {
    if (rank && has(seen, rank)) continue
    if (readMove(codes, bits, rank) !== NO_MOVE || (layout === 'linked' && readParent(codes, bits, rank))) {
      throw new Disproof(`${nameOf(table, rank)} has a code, but no answer begins with a move there`)
    }
  }
}

function has(set: StateSet, rank: number): boolean {
  return (set[rank >> 5] & (1 << rank)) !== 0
}

function nameOf({ puzzle }: Table, rank: number): string {
  return formatState(stateOf(rank, puzzle.pieces))
}
