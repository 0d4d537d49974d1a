// Every part of a smallest answer is itself a smallest answer. An automaton knows the short words that are
// not, such as a move and its inverse, and spells only the words that hold none of them.
import type { Near } from '../../types.ts'
import type { Turn, Turns } from './turns.ts'

export interface Edge {
  readonly move: number
  readonly turn: Turn
  readonly next: number
}

/** Each node's edges, in the order of their moves. The first nodes are where words start, one for each place. */
export type Words = readonly (readonly Edge[])[]

export function wordsOf(automaton: Near['automaton'], turns: Turns): Words {
  const places = [...turns.keys()]
  return automaton.map((row, node) =>
    row.flatMap((entry, move) => {
      const turn = turns[places[node] ?? 0][move]
      if (!entry || !turn) return []
      places[entry - 1] ??= turn.place
      return [{ move, turn, next: entry - 1 }]
    }),
  )
}

/** Makes a function that tells, for a length, how many words of it go on from each node. */
export function createCounter(words: Words): (length: number) => readonly number[] {
  const counts = [words.map(() => 1)]
  return (length) => {
    while (counts.length <= length) {
      const shorter = counts[counts.length - 1]
      counts.push(words.map((edges) => edges.reduce((sum, { next }) => sum + shorter[next], 0)))
    }
    return counts[length]
  }
}
