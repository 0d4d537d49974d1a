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
    if (!covers(solver, to)) return [{ from: to, to, answer: 'BAD_TARGET' }]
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

/** Which targets a table serves is the library's word: the oracle can answer for any. */
function covers(solver, to: string): boolean {
  try {
    solver.hint(to, to)
    return true
  } catch (error) {
    if (error.code !== 'BAD_TARGET') throw error
    return false
  }
}
