// Finds the short words that are not the smallest for what they do, and the automaton that avoids them.
//
// Words are met in shortlex order, so one whose permutation was met before is not the smallest. The others
// form a tree. Cut at some length, it is an automaton that remembers the last few moves: from a leaf, a
// move leads to the word that has lost its first.
import type { Turns } from '../../runtime/layouts/near/turns.ts'
import { compose, invert } from '../../runtime/permutation.ts'
import type { Near } from '../../runtime/types.ts'

export type Automaton = Near['automaton']

/** Pairs are always looked at, and longer words for as long as there are about so many in all. */
const MAX_WORDS = 2 ** 16
const MAX_LENGTH = 32

interface Word {
  readonly place: number
  /** The number of this word without its first move. */
  readonly rest: number
  /** By move: 1 + the number of the longer word, or 0 if that is not the smallest. */
  readonly longer: number[]
}

/** The automata that know the words of 2, 3, ... moves. `firsts` has a point of each cell. */
export function* automataOf(
  turns: Turns,
  firsts: Uint8Array,
  maxWords = MAX_WORDS,
): Generator<() => Automaton> {
  const words: Word[] = turns.map((_, place) => ({ place, rest: -1, longer: [] }))
  // A word is known by its start, and by where it has taken the piece of each cell.
  let frontier = turns.map((_, start) => ({ start, images: firsts }))
  const keyOf = (start: number, images: Uint8Array) => String.fromCharCode(start, ...images)
  const met = new Set(frontier.map(({ start, images }) => keyOf(start, images)))
  const destinations = turns.map((row) => row.map((turn) => turn && invert(turn.permutation)))

  for (let length = 1; length <= MAX_LENGTH; length++) {
    const [first, end] = [words.length - frontier.length, words.length]
    const next: typeof frontier = []
    frontier.forEach(({ start, images }, at) => {
      const word = words[first + at]
      turns[word.place].forEach((turn, move) => {
        const rest = word.rest < 0 ? (turn?.place ?? -1) : words[word.rest].longer[move] - 1
        word.longer[move] = 0
        if (!turn || rest < 0) return
        const moved = compose(destinations[word.place][move] as Uint8Array, images)
        if (met.size === met.add(keyOf(start, moved)).size) return
        word.longer[move] = words.push({ place: turn.place, rest, longer: [] })
        next.push({ start, images: moved })
      })
    })
    const entryOf = (longer: number) => (longer > end ? words[longer - 1].rest + 1 : longer)
    if (length > 1)
      yield () =>
        minimised(
          words.slice(0, end).map(({ longer }) => longer.map(entryOf)),
          words,
        )
    const expected = next.length ** 2 / frontier.length
    if (length > 1 && (!next.length || words.length + expected > Math.min(maxWords, MAX_WORDS))) return
    frontier = next
  }
}

/** Merges the nodes from which the same words go on. They start out apart by place, and are split until they agree. */
function minimised(rows: Automaton, words: Word[]): Automaton {
  let classes = rows.map((_, node) => words[node].place)
  for (let count = 0; ; ) {
    const numbers = new Map<string, number>()
    const merged: number[][] = []
    const refined = rows.map((row, node) => {
      const entries = row.map((entry) => entry && classes[entry - 1] + 1)
      const key = `${classes[node]} ${entries}`
      if (!numbers.has(key)) numbers.set(key, merged.push(entries) - 1)
      return numbers.get(key) as number
    })
    if (merged.length === count) return merged
    ;[classes, count] = [refined, merged.length]
  }
}

/** The one that knows the longest words. */
export function fullestAutomaton(turns: Turns, firsts: Uint8Array, maxWords?: number): Automaton {
  return [...automataOf(turns, firsts, maxWords)].reduce((_, make) => make)()
}
