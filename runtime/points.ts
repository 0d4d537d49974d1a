// A position with t twists is t points in a row, so that every move is a permutation of points.
// Twisting a piece turns its points round among themselves.
import { areEqual, compose, identity, invert, type Permutation, swapped } from './permutation.ts'
import type { Move, Puzzle } from './types.ts'

export type Positions = Pick<Puzzle, 'pieces' | 'twists'>

/** Each position's first point, and after them the number of points. */
export function firstPoints({ pieces, twists }: Positions): number[] {
  const firsts = [0]
  for (let position = 0; position < pieces; position++)
    firsts.push(firsts[position] + (twists?.[position] ?? 1))
  return firsts
}

export function permutationOf(puzzle: Positions, { state, twists }: Omit<Move, 'name'>): Permutation {
  const firsts = firstPoints(puzzle)
  const permutation = new Uint8Array(firsts[puzzle.pieces])
  state.forEach((source, position) => {
    const ways = firsts[position + 1] - firsts[position]
    for (let turn = 0; turn < ways; turn++) {
      permutation[firsts[position] + turn] = firsts[source - 1] + (((twists?.[position] ?? 0) + turn) % ways)
    }
  })
  return permutation
}

/** For each move of a sliding puzzle and each place of the blank: its next place, or -1. */
export function slidesOf({ moves }: Puzzle, backwards = false): Int16Array[] {
  return moves.map(({ state }) =>
    Int16Array.from(state, (next, place) => (backwards ? state.indexOf(place + 1) : next - 1)),
  )
}

/** Every permutation that a move can be. In a sliding puzzle, those are the swaps of neighbours. */
export function generatorsOf(puzzle: Puzzle, backwards = false): Permutation[] {
  if (puzzle.blank === undefined) {
    const moves = puzzle.moves.map((move) => permutationOf(puzzle, move))
    return backwards ? moves.map(invert) : moves
  }
  return slidesOf(puzzle).flatMap((slide) =>
    [...slide].flatMap((next, place) => (next < 0 ? [] : [swapped(identity(puzzle.pieces), place, next)])),
  )
}

/** Whether every move can be undone by one move. */
export function isReversible(puzzle: Puzzle): boolean {
  const movesOf = puzzle.blank === undefined ? generatorsOf : slidesOf
  const moves = movesOf(puzzle)
  return movesOf(puzzle, true).every((inverse) => moves.some((move) => areEqual(move, inverse)))
}

/** Makes a move on the colours that a state shows at its points. False if the blank cannot make it. */
export type Play = (state: Uint8Array, move: number, into: Uint8Array) => boolean

/** `blank` is the colour of a sliding puzzle's blank. */
export function createPlay(puzzle: Puzzle, blank: number | undefined, backwards = false): Play {
  if (blank === undefined) {
    const moves = generatorsOf(puzzle, backwards)
    return (state, move, into) => {
      compose(state, moves[move], into)
      return true
    }
  }
  const slides = slidesOf(puzzle, backwards)
  return (state, move, into) => {
    const place = state.indexOf(blank)
    const next = slides[move][place]
    if (next < 0) return false
    for (let point = 0; point < puzzle.pieces; point++) into[point] = state[point]
    into[place] = state[next]
    into[next] = blank
    return true
  }
}
