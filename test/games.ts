// Seeded puzzles with goals or rules, each with a naive oracle's answer for every state that it is asked.
import { oracleOf } from './oracles.ts'
import { type Kind, randomFrom, randomPuzzle, shuffled } from './puzzles.ts'

export type Answers = Map<string, string[] | null>

/** A few states in reach are goals too. The answer is the best of those to each. */
export function randomGoals(kind: Kind, seed: number) {
  const plain = randomPuzzle(kind, seed)
  const oracle = oracleOf(plain)
  const random = randomFrom(seed)
  const others = shuffled([...oracle.pathsFrom(oracle.solved).keys()], random).slice(0, 2 + random(4))
  const goals = [...new Set([oracle.solved, ...others])]
  const rank = (path) => String.fromCharCode(path.length, ...path.map((name) => oracle.names.indexOf(name)))
  const answers: Answers = new Map()
  for (const goal of goals) {
    for (const [state, path] of oracle.pathsTo(goal)) {
      if (!answers.has(state) || rank(path) < rank(answers.get(state))) answers.set(state, path)
    }
  }
  return { definition: { ...plain, goals: others }, oracle, goals, answers }
}

const LETTERS = [...'ab 0,"/é魔😀']
const NAMES = [[...'cab'], ['up', 'U2', 'é', '10', '9', '😀', '\uffe0']]

/**
 * Arrows between random texts, some of which begin others or have spaces round them. Many arrows merge, and
 * some states are dead ends. With an even seed, each arrow has one that leads back.
 */
export function randomRules(seed: number) {
  const random = randomFrom(seed)
  const pick = (items) => items[random(items.length)]
  const text = () => Array.from({ length: random(6) }, () => pick(LETTERS)).join('')
  const texts = [...new Set(Array.from({ length: [12, 80, 500][seed % 3] }, text))]
  const names = NAMES[seed & 2 ? 1 : 0]
  const arrows = new Map(texts.map((state) => [state, {}]))
  for (let count = 2 * texts.length; count > 0; count--) {
    const [from, to, there, back] = [pick(texts), pick(texts), pick(names), pick(names)]
    if (seed % 2 === 0 && (there in arrows.get(from) || back in arrows.get(to))) continue
    arrows.get(from)[there] = to
    if (seed % 2 === 0) arrows.get(to)[back] = from
  }
  const starts = texts.filter((_, at) => at < 4 || !random(8))
  const solved = texts.filter((_, at) => at < 1 || !random(30))
  const rules = { starts, next: (state) => arrows.get(state), isSolved: (state) => solved.includes(state) }
  const answers = answersOf(rules)
  return {
    rules,
    answers,
    unlisted: [...texts, 'x', 'a\0', '\0'].filter((text) => !answers.has(text.trim()) && !answers.has(text)),
  }
}

/** Searches afresh from each state that the starts reach. */
export function answersOf(rules): Answers {
  const states = new Set<string>(rules.starts)
  for (const state of states) for (const next of Object.values(rules.next(state))) states.add(next)
  return new Map([...states].map((state) => [state, answerOf(rules, state)]))
}

/** A queue meets the smallest shortest path first. */
export function answerOf({ next, isSolved }, start: string): string[] | null {
  const paths = new Map([[start, []]])
  for (const [state, path] of paths) {
    if (isSolved(state)) return path
    const moves = next(state)
    for (const name of Object.keys(moves).sort((a, b) => Buffer.from(a).compare(Buffer.from(b)))) {
      if (!paths.has(moves[name])) paths.set(moves[name], [...path, name])
    }
  }
  return null
}

export function depthCountsOf(answers: Answers): number[] {
  const counts = []
  for (const path of answers.values()) if (path) counts[path.length] = (counts[path.length] ?? 0) + 1
  return counts
}

export const statesAt = (answers: Answers, depth: number) =>
  [...answers.keys()].filter((state) => answers.get(state)?.length === depth).sort()
