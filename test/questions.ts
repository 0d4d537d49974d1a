// What both exports are asked about a random puzzle, with the naive oracle's answers.
import { generateTable } from 'shortlex/generator'
import { loadTable } from 'shortlex/table'
import { oracleOf, type PlainDefinition } from './oracles.ts'
import { randomFrom, shuffled } from './puzzles.ts'

export interface Question {
  from: string
  to: string
  answer: string[] | null | 'BAD_TARGET'
}

/** Asks from states in reach and out of it, to the solved state and to others. */
export async function questionsFor(definition: PlainDefinition) {
  const solver = loadTable(await generateTable(definition))
  const oracle = oracleOf(definition)
  const random = randomFrom(1)
  const some = (states, count) => shuffled([...states], random).slice(0, count)

  /** Takes the puzzle apart, and puts each piece where one of as many twists was. */
  const reassembled = () => {
    const ways = (position) => definition.twists?.[position] ?? 1
    const pieces = oracle.split(oracle.solved)
    const left = shuffled([...pieces.keys()], random)
    const take = (count) => left.splice(left.map(ways).indexOf(count), 1)[0]
    return oracle.join(pieces.map((_, position) => pieces[take(ways(position))]))
  }

  const targets = [
    oracle.solved,
    ...some(oracle.pathsFrom(oracle.solved).keys(), 3),
    reassembled(),
    reassembled(),
  ]
  const questions = targets.flatMap((to): Question[] => {
    if (!isCovered(definition, to)) return questionsBeyond(definition, to)
    const paths = oracle.pathsTo(to)
    const starts = [
      to,
      [...paths.keys()].pop(),
      ...some(paths.keys(), 40),
      ...Array.from({ length: 10 }, reassembled),
    ]
    return starts.map((from) => ({ from, to, answer: paths.get(from) ?? null }))
  })
  return { solver, oracle, questions }
}

/** A table that serves any target says that an uncovered one needs no move from itself, and no more. */
export function questionsBeyond(definition: PlainDefinition, to: string): Question[] {
  const { solved, split, names, play, pathsFrom } = oracleOf(definition)
  const numbered = oracleOf({ ...definition, solved: undefined })
  const servesAny =
    definition.blank === undefined
      ? pathsFrom(solved).size === numbered.pathsFrom(numbered.solved).size
      : !definition.targets && new Set(split(solved)).size === split(solved).length
  const neighbours = names.flatMap((name) => play(to, name) ?? []).filter((from) => from !== to)
  return [
    { from: to, to, answer: servesAny ? [] : 'BAD_TARGET' },
    ...neighbours.map((from): Question => ({ from, to, answer: 'BAD_TARGET' })),
  ]
}

/** The manual's rules for which targets a table serves, worked out by counting states. */
export function isCovered(definition: PlainDefinition, to: string): boolean {
  const { solved, split, pathsFrom } = oracleOf(definition)
  const { blank, targets } = definition
  if (to === solved) return true
  if (blank === undefined) {
    const numbered = oracleOf({ ...definition, solved: undefined })
    const elements = numbered.pathsFrom(numbered.solved).size
    return pathsFrom(solved).size === elements && pathsFrom(to).size === elements
  }
  if (new Set(split(solved)).size < split(solved).length) return false
  const blankIn = (state: string) => split(state).indexOf(blank)
  if (targets) return blankIn(to) === blankIn(solved)
  const backwards = { up: 'down', down: 'up', left: 'right', right: 'left' }
  const ways = Object.values(definition.moves).flatMap((way) => [way, backwards[way]])
  const bothWays = oracleOf({ ...definition, moves: Object.fromEntries(ways.map((way) => [way, way])) })
  return [...bothWays.pathsFrom(solved).keys()].some((state) => blankIn(state) === blankIn(to))
}
