// From rules to all that a table holds but its codes. States and moves get their numbers from the order of
// their texts, so the bytes do not depend on the order in which the rules gave them.
import type { Outline } from '../../runtime/spaces/space.ts'
import { MAX_MOVES } from '../../runtime/table/format.ts'
import { knownPuzzle } from '../../runtime/table/schema.ts'
import type { Graph } from '../../runtime/types.ts'
import { reserve } from '../memory.ts'
import { listGoals } from '../puzzle/goal-list.ts'
import { compareNames } from '../puzzle/names.ts'
import { createPacer } from '../search/pacer.ts'
import { type Explored, explore, MAX_STATES } from './explore.ts'
import { createGraphWriter } from './graph.ts'
import { lexiconOf } from './lexicon.ts'
import { checkedRules, type PuzzleRules } from './rules.ts'

export async function outlineOfRules(
  rules: PuzzleRules,
  { maxStates = MAX_STATES, signal }: { maxStates?: number | undefined; signal?: AbortSignal | undefined },
): Promise<Outline> {
  const giveWay = createPacer(signal)
  const explored = await explore(checkedRules(rules), Math.min(maxStates, MAX_STATES), giveWay)
  const { graph: states, order } = await lexiconOf(explored.states, giveWay)
  const indexes = new Int32Array(reserve(4 * order.length))
  order.forEach((number, index) => {
    indexes[number] = index
  })
  const names = explored.names.toSorted(compareNames)
  return {
    puzzle: knownPuzzle({ name: rules.name, pieces: 1, moves: names.map((name) => ({ name, state: [] })) }),
    space: 'rules',
    listing: { states, moves: renumbered(explored, order, indexes, names) },
    goals: listGoals(
      explored.solved.map((number) => indexes[number]),
      order.length,
    ),
  }
}

function renumbered(explored: Explored, order: Int32Array, indexes: Int32Array, names: string[]): Graph {
  const { firsts, arcs } = explored
  const moves = Uint8Array.from(explored.names, (name) => names.indexOf(name))
  const { graph, add } = createGraphWriter(order.length, firsts[order.length])
  /** One state's arcs, sorted by insertion: mostly they are few, and in order already. */
  const sorted = new Int32Array(MAX_MOVES)
  order.forEach((number, index) => {
    const count = firsts[number + 1] - firsts[number]
    for (let added = 0; added < count; added++) {
      const arc = arcs[firsts[number] + added]
      let at = added
      for (; at > 0 && moves[sorted[at - 1] & 255] > moves[arc & 255]; at--) sorted[at] = sorted[at - 1]
      sorted[at] = arc
    }
    for (let at = 0; at < count; at++) add(index, moves[sorted[at] & 255], indexes[sorted[at] >>> 8])
  })
  return graph
}
