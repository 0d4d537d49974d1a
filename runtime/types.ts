// This file is also the declaration file of every exported module, so it imports nothing.

/** The pieces 1..n in position order: `'12345678'`, `'1,2,3,4'`, `'1234/8765'` or `[1, 2, 3, 4]`. */
export type State = string | ArrayLike<number>

/** An answer such as `'AC'` or `'F2 F10'`, or a list of move names. */
export type Moves = string | readonly string[]

/** `linked` is the fastest to walk, `packed` the smallest. */
export type Layout = 'linked' | 'packed'

export interface Move {
  readonly name: string
  /** What the move turns the solved state into, counted from 1. */
  readonly state: readonly number[]
}

export interface Puzzle {
  readonly name?: string
  readonly pieces: number
  /** In the order that breaks ties: by name, compared by code point. */
  readonly moves: readonly Move[]
  /** The positions as they are drawn, row by row, counted from 1. */
  readonly grid?: readonly (readonly number[])[]
}

export interface Table {
  readonly puzzle: Puzzle
  readonly layout: Layout
  /** How many states lie 0, 1, 2, ... moves from the solved state. */
  readonly depthCounts: readonly number[]
  /** Up to ten of the states that lie farthest from the solved state. */
  readonly hardest: readonly string[]
  /** One code a state, in rank order. The solver reads these very bytes: do not write to them. */
  readonly codes: Uint8Array
}

/** Answers with the shortest move sequence, and the lexicographically smallest among equals. */
export interface Solver {
  readonly table: Table
  /** The answer as text: `''` when the states are equal, `null` when `to` cannot be reached. */
  solve(from: State, to: State): string | null
  /** The answer as a list of move names, or `null` when `to` cannot be reached. */
  path(from: State, to: State): string[] | null
  /** The length of the answer, or `null` when `to` cannot be reached. */
  distance(from: State, to: State): number | null
  /** The first move of the answer, or `null` when there is no move to make. */
  hint(from: State, to: State): string | null
  /** The state that `moves` lead to. */
  apply(state: State, moves: Moves): string
}
