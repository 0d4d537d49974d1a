// What a slide does depends on the place of the blank. A turn is a move made from one such place, so every
// turn is a plain permutation, and the search need not know of sliding. Other puzzles have one place, 0.
import { compose, identity, type Permutation, swapped } from '../../permutation.ts'
import { generatorsOf, slidesOf } from '../../points.ts'
import type { Look } from '../../text/alphabet.ts'
import type { Puzzle } from '../../types.ts'

export interface Turn {
  readonly permutation: Permutation
  /** Where it leaves the blank. */
  readonly place: number
}

/** By place, and then by move. A move that cannot be made there has no turn. */
export type Turns = readonly (readonly (Turn | undefined)[])[]

export interface Question {
  readonly look: Look
  readonly place: number
}

export function turnsOf(puzzle: Puzzle, backwards = false): Turns {
  if (puzzle.blank === undefined) {
    return [generatorsOf(puzzle, backwards).map((permutation) => ({ permutation, place: 0 }))]
  }
  const slides = slidesOf(puzzle, backwards)
  const points = identity(puzzle.pieces)
  return Array.from(points, (from) =>
    slides.map(({ [from]: place }) =>
      place < 0 ? undefined : { permutation: swapped(points, from, place), place },
    ),
  )
}

export function turned(turns: Turns, question: Question | undefined, move: number): Question | undefined {
  const turn = question && turns[question.place][move]
  return turn && { look: compose(question.look, turn.permutation), place: turn.place }
}
