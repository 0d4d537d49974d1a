// From rules to all that a table holds but its codes. States and moves get their numbers from the order of
// their texts, so the bytes do not depend on the order in which the rules gave them.
import type { Outline } from '../../runtime/spaces/space.ts'
import { knownPuzzle } from '../../runtime/table/schema.ts'
import type { Graph } from '../../runtime/types.ts'
import { reserve } from '../memory.ts'
import { listGoals } from '../puzzle/goal-list.ts'
import { compareNames } from '../puzzle/names.ts'
import { createPacer } from '../search/pacer.ts'
import { arcOf, type Explored, explore, MAX_STATES, moveOf, targetOf } from './explore.ts'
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

/** This uses up the explored arcs. */
function renumbered(explored: Explored, order: Int32Array, indexes: Int32Array, names: string[]): Graph {
  const { firsts, arcs } = explored
  const count = firsts[order.length]
  const moves = Uint8Array.from(explored.names, (name) => names.indexOf(name))
  // A pass of its own, in which no look-up waits for another.
  for (let at = 0; at < count; at++) arcs[at] = arcOf(moves[moveOf(arcs[at])], indexes[targetOf(arcs[at])])
  for (let number = 0; number < order.length; number++) sortFew(arcs, firsts[number], firsts[number + 1])
  const { graph, add } = createGraphWriter(order.length, count)
  order.forEach((number, index) => {
    for (let at = firsts[number]; at < firsts[number + 1]; at++)
      add(index, moveOf(arcs[at]), targetOf(arcs[at]))
  })
  return graph
}

/** By insertion, since a state's moves are mostly in order already. */
function sortFew(list: Int32Array, first: number, end: number): void {
  for (let next = first + 1; next < end; next++) {
    const item = list[next]
    let at = next
    for (; at > first && list[at - 1] > item; at--) list[at] = list[at - 1]
    list[at] = item
  }
}
