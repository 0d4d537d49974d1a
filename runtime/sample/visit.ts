// Finds all the indexes of a range of depths. Seeded draws hang on their order, so it never changes.
import type { Engine } from '../engine.ts'
import { brokenTable } from '../error.ts'
import type { Walker } from '../layouts/layout.ts'
import { NOWHERE, newCursor } from '../spaces/space.ts'
import type { Table } from '../types.ts'
import { branchesTo, type Gauge } from './gauge.ts'

export interface Walkable extends Pick<Engine, 'table' | 'ask'> {
  readonly walker: Walker
}

export interface Depths {
  least: number
  most: number
  /** How many states lie at these depths. */
  states: number
}

export function statesBefore({ depthCounts }: Pick<Table, 'depthCounts'>, depth: number): number {
  return sumsOf(depthCounts).before[depth]
}

const sums = /* @__PURE__ */ new WeakMap<readonly number[], { before: number[]; moves: number }>()

/** The states before each depth, and the moves of all answers. A table's frozen arrays are too slow to add up for each draw. */
export function sumsOf(depthCounts: readonly number[]) {
  let known = sums.get(depthCounts)
  if (!known) {
    known = { before: [0], moves: 0 }
    for (const [depth, count] of depthCounts.entries()) {
      known.before.push(known.before[depth] + count)
      known.moves += count * depth
    }
    sums.set(depthCounts, known)
  }
  return known
}

export function indexesAt({ table, walker, ask }: Walkable, depths: Depths, gauge?: Gauge): Iterator<number> {
  const { depthCounts, hardest } = table
  const { least, most, states } = depths
  // The rarest depth is often the last one, and then the table may name all of it.
  if (least > 0 && least === depthCounts.length - 1 && hardest.length === states) {
    const { alphabet, countsFromSolved } = walker.space
    const indexOf = (state: string) =>
      (countsFromSolved ? ask(alphabet.spell(alphabet.solved), state) : ask(state)) as number
    const indexes = hardest.map(indexOf)
    if (indexes.includes(NOWHERE)) throw brokenTable()
    return indexes.values()
  }
  // With so few moves, each read from a code, the climb is as quick as a pass, and it can stop halfway.
  const isQuickClimb = table.puzzle.moves.length <= 3 && table.layout !== 'depths'
  const branches = gauge && !isQuickClimb ? branchesTo(walker, gauge, least, most) : undefined
  return climb(table, walker, depths, branches)
}

/** The first moves form a tree on each goal. This climbs them depth first, or only the given branches. */
function* climb(
  { puzzle }: Table,
  { space, firstMove }: Walker,
  { least, most }: Depths,
  branches?: Set<number>,
): Generator<number> {
  const branch = Array.from({ length: most + 1 }, newCursor)
  const nextWay = new Uint32Array(most)
  const moves = Uint8Array.from(puzzle.moves.keys())
  let climbed = 0
  for (const goal of space.goals()) {
    if (goal >= space.sectionSize) return
    if (least === 0) yield goal
    space.seek(goal, branch[0])
    for (let depth = 0; depth >= 0 && most > 0; ) {
      const ways = space.movesInto?.(branch[depth]) ?? moves
      if (nextWay[depth] === ways.length) {
        nextWay[depth--] = 0
        continue
      }
      const move = ways[nextWay[depth]]
      const child = space.backward(branch[depth], nextWay[depth]++, branch[depth + 1])
      if (child === NOWHERE || child === goal || branches?.has(child) === false || firstMove(child) !== move)
        continue
      // With a wrong chain, branches could meet again without end.
      if (++climbed >= space.sectionSize) throw brokenTable()
      if (depth + 1 >= least) yield child
      if (depth + 1 < most) depth++
    }
  }
}
