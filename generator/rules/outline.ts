// From rules to all that a table holds but its codes. States and moves get their numbers from the order of
// their texts, so the bytes do not depend on the order in which the rules gave them.
import type { Outline } from '../../runtime/spaces/space.ts'
import { knownPuzzle } from '../../runtime/table/fields.ts'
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
    listing: { states, moves: renumbered(explored, indexes, names) },
    goals: listGoals(
      explored.solved.map((number) => indexes[number]),
      order.length,
    ),
  }
}

/** This uses up the explored arcs. It reads them in their order, since scattered writes cost less than reads. */
function renumbered({ firsts, arcs, names }: Explored, indexes: Int32Array, sortedNames: string[]): Graph {
  const size = indexes.length
  const moves = Uint8Array.from(names, (name) => sortedNames.indexOf(name))
  for (let at = 0; at < firsts[size]; at++)
    arcs[at] = arcOf(moves[moveOf(arcs[at])], indexes[targetOf(arcs[at])])
  const degrees = new Uint8Array(reserve(size))
  for (let number = 0; number < size; number++) degrees[indexes[number]] = firsts[number + 1] - firsts[number]
  const { graph, add } = createGraphWriter(degrees)
  for (let number = 0, at = 0; number < size; number++) {
    sortFew(arcs, at, firsts[number + 1])
    for (; at < firsts[number + 1]; at++) add(indexes[number], moveOf(arcs[at]), targetOf(arcs[at]))
  }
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
