// Draws states uniformly with no list of them, by guessing and checking. Each state has exactly one smallest
// word. So one way is to guess a word, undo it from a goal, and keep the state if that word is its answer.
// Where the words outnumber the states, it is quicker to guess a state and keep it if its depth is right.
import { badArgument } from '../../arguments.ts'
import { areEqual } from '../../permutation.ts'
import type { Random } from '../../random.ts'
import type { Puzzle } from '../../types.ts'
import { type Draw, UNREACHABLE } from '../layout.ts'
import type { Ground } from './ground.ts'
import { type Question, turned, turnsOf } from './turns.ts'
import { createCounter, type Words } from './words.ts'

/** After this many misses for each thing that can be guessed, none is left. */
const MISSES_EACH = 40
/** A depth counts as too rare after the steps of so many queries. */
const PATIENCE = 8
/** What a guess costs besides its search. */
const GUESS_STEPS = 100

interface Searcher {
  search(question: Question, least: number, most: number): number
  readonly trail: Uint8Array
  readonly reach: number
  readonly tree: { readonly steps: number }
}

export function createDrawer(
  puzzle: Puzzle,
  ground: Ground,
  words: Words,
  { search, trail, reach, tree }: Searcher,
): Draw {
  const { poser, turns, goals, questionOf, allowance } = ground
  const countFrom = createCounter(words)
  const backwards = turnsOf(puzzle, true)
  const wordsByPlace = (length: number) => countFrom(length).slice(0, turns.length)
  const wordsByLength: number[] = []

  function guessWord(length: number, random: Random): Question | undefined {
    const start = pick(wordsByPlace(length), random)
    const word: number[] = []
    for (let node = start; word.length < length; ) {
      const counts = countFrom(length - word.length - 1)
      const weights = words[node].map(({ next }) => counts[next])
      const edge = words[node][pick(weights, random)]
      word.push(edge.move)
      node = edge.next
    }
    const goal: Question | undefined = goals[random(goals.length)]
    const question = word.reduceRight<Question | undefined>(
      (rest, move) => turned(backwards, rest, move),
      goal,
    )
    return question?.place === start && search(question, 0, length) === length && areEqual(word, trail)
      ? question
      : undefined
  }

  function guessState(least: number, most: number, random: Random): Question | undefined {
    const look = poser.guess(random)
    const question = turns.length > 1 ? questionOf(poser.stateOf(look)) : { look, place: 0 }
    if (!question) return undefined
    if (most === Infinity) return search(question, 0, least - 1) === UNREACHABLE ? question : undefined
    return search(question, 0, most) >= least ? question : undefined
  }

  return function* (least, wanted, fromSolved, random) {
    if (least > trail.length)
      throw badArgument(`got depth ${least}, expected at most ${trail.length}, the deepest that is searched`)
    const most = wanted ?? Math.max(least, reach)
    while (wordsByLength.length <= most) wordsByLength.push(sum(wordsByPlace(wordsByLength.length)))
    const lengths = wordsByLength.slice(least, most + 1)
    const wordCount = sum(lengths) * goals.length
    // Where a guess is sure to have an answer, any depth will do, and it need not be found.
    const guess =
      wordCount < poser.size
        ? () => guessWord(least + pick(lengths, random), random)
        : () => guessState(least, wanted ?? (poser.isConnected ? Infinity : most), random)

    const seen = new Set<string>()
    for (
      let misses = 0, before = tree.steps;
      misses < MISSES_EACH * Math.min(wordCount, poser.size);
      misses++
    ) {
      if (misses > MISSES_EACH && tree.steps - before + misses * GUESS_STEPS > PATIENCE * allowance) break
      const look = guess()?.look
      if (!look || seen.size === seen.add(String.fromCharCode(...look)).size) continue
      yield poser.stateOf(look, fromSolved)
      ;[misses, before] = [0, tree.steps]
    }
    const where = `depth ${least}${wanted === undefined ? ' or more' : ''}`
    throw badArgument(
      `got ${seen.size} states at ${where} and could find no other, expected a smaller count or a commoner depth`,
    )
  }
}

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0)
}

/** An index, as likely as its share of the weights. Counts of words can pass 2^53, so this takes a fraction. */
function pick(weights: readonly number[], random: Random): number {
  let rest = (random(2 ** 32) + 0.5) * 2 ** -32 * sum(weights)
  let at = 0
  while (rest >= weights[at]) rest -= weights[at++]
  return at
}
