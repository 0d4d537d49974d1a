// The `near` layout keeps only the states near the goals, and searches the rest of the way: words in the
// order of their names, one move longer each round. The first answer found is the smallest of the shortest.
import { noTarget } from '../../spaces/goals.ts'
import type { Poser } from '../../spaces/posing.ts'
import { MAX_DEPTH } from '../../table/format.ts'
import type { Source } from '../../table/source.ts'
import type { Near, Table } from '../../types.ts'
import { type Reader, UNREACHABLE } from '../layout.ts'
import { pastMaxDepth, tooFar } from '../limit.ts'
import { createDrawer } from './draw.ts'
import { groundOf } from './ground.ts'
import { createSearch } from './search.ts'
import { type Question, turned } from './turns.ts'
import { wordsOf } from './words.ts'

export function nearReader(
  table: Table,
  poser: Poser,
  { checkOpen }: Source,
  maxDepth?: number,
): Reader<Question | undefined> {
  const near = table.near as Near
  const ground = groundOf(table.puzzle, poser)
  const { turns, questionOf, allowance } = ground
  const words = wordsOf(near.automaton, turns)
  const { tree, begin } = createSearch(ground, words, near, table.codes)
  const trail = new Uint8Array(maxDepth ?? MAX_DEPTH)

  /** The length of the answer, given that it is at least `least`. UNREACHABLE if it is over `most`. */
  function search(
    question: Question,
    least: number,
    most: number,
    steps = maxDepth === undefined ? allowance : Infinity,
  ): number {
    const limit = tree.steps + steps
    const rounds = begin(question)
    for (let length = Math.max(least, rounds.least); length <= most; length++) {
      const isFound = rounds.find(length, limit)
      if (isFound === undefined) throw outOfSteps(length)
      if (!isFound) continue
      for (let depth = 0; depth < length; depth++) trail[depth] = tree.moveAt(depth)
      return length
    }
    return UNREACHABLE
  }

  function walk(question: Question | undefined, known?: number): number {
    if (!question) return UNREACHABLE
    if (known !== undefined) return search(question, known, known, Infinity)
    const length = search(question, 0, trail.length)
    if (length !== UNREACHABLE) return length
    const atLeast = Math.max(trail.length + 1, begin(question).least)
    if (atLeast === Infinity) return UNREACHABLE
    throw maxDepth === undefined ? outOfSteps(atLeast) : pastMaxDepth(atLeast, maxDepth)
  }

  const hasGoals = !!table.puzzle.goals
  const reach = maxDepth ?? near.steps.length - 1
  return {
    space: hasGoals ? { ...poser, covers: 'goals', countsFromSolved: false } : poser,
    trail,
    ask(from, to) {
      checkOpen()
      if (hasGoals && to) throw noTarget()
      return questionOf(from, to)
    },
    after: (question, move) => turned(turns, question, move),
    firstMove: (question) => (walk(question) > 0 ? trail[0] : -1),
    walk,
    draw: createDrawer(table.puzzle, ground, words, { search, trail, reach, tree }),
  }
}

function outOfSteps(atLeast: number) {
  return tooFar(
    atLeast,
    'one that this table finds in about a second: make a larger one, or search on with maxDepth',
  )
}
