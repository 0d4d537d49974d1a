// This file is also the declaration file of every exported module, so it imports nothing.

/**
 * The pieces in position order: `'12345678'`, `'red red blue'`, `'2+1 1+2'` or `[1, 2, 3]`. Or the rows
 * as they are drawn: `'1234/8765'` or `[[1, 2], [4, 3]]`, where a hole may be `null`.
 */
export type State = string | ArrayLike<number | string> | readonly ArrayLike<number | string | null>[]

/** An answer such as `'AC'` or `"R U F'"`, or a list of move names. Any text will do; editors offer `Name`. */
export type Moves<Name extends string = string> = string | readonly (Name | (string & {}))[]

/**
 * `linked` is the fastest to walk. `depths` is the smallest for many moves, and needs each move's inverse.
 * `near` has any size: it holds the states near solved, and searches the rest of the way.
 */
export type Layout = 'linked' | 'packed' | 'depths' | 'near'

export interface Move {
  readonly name: string
  /**
   * For each position, the one that its piece comes from, counted from 1. In a sliding puzzle: for each
   * position of the blank, the one that it goes to, or 0 if it cannot. With rules it is empty.
   */
  readonly state: readonly number[]
  /** What the move adds to the twist of the piece that it brings to each position. */
  readonly twists?: readonly number[]
}

export interface Puzzle {
  readonly name?: string
  readonly pieces: number
  /** In the order that breaks ties: by name, compared by code point. */
  readonly moves: readonly Move[]
  /** The positions as they are drawn, row by row, counted from 1. A hole is 0. */
  readonly grid?: readonly (readonly number[])[]
  /** The piece that belongs at each position, such as `red`, `5+1` or `x?`. The default is 1..n. */
  readonly solved?: readonly string[]
  /** How many ways a piece can sit at each position. The default is one. */
  readonly twists?: readonly number[]
  /** The label of the hole in a sliding puzzle. */
  readonly blank?: string
  /** Set where a sliding puzzle's targets must have the blank where the solved state has it. */
  readonly targets?: 'solved'
  /** The states besides the solved one that count as solved, in their standard spelling and sorted by code point. */
  readonly goals?: readonly string[]
}

/** One digit of an index. It tells where a permutation sends `cell`: where that one of `cosets` does. */
export interface Level {
  readonly cell: readonly number[]
  readonly cosets: readonly (readonly number[])[]
}

/** Nodes and labelled arcs, in bytes: how many arcs leave each node, and then each arc's label and target. */
export interface Graph {
  readonly degrees: Uint8Array
  readonly arcs: Uint8Array
}

/** What a puzzle's rules came to: the texts of its states, and the moves between them. */
export interface Listing {
  readonly states: Graph
  readonly moves: Graph
}

/** What a `near` table holds besides its filters, which are its codes. */
export interface Near {
  /** For each node and each move: 1 + the next node, or 0 if no smallest answer goes on so. */
  readonly automaton: readonly (readonly number[])[]
  /** For each depth from 0, how many words of 32 bits its filter has. */
  readonly filters: readonly number[]
  /** For each length of answer that the table is sure to reach, about the most steps that a query takes. */
  readonly steps: readonly number[]
}

export interface Table {
  readonly puzzle: Puzzle
  /** How states are numbered. The default is the Cantor rank. */
  readonly space?: 'group' | 'sliding' | 'arrangement' | 'rules'
  /** The stabiliser chain of a `group` or `sliding` table. */
  readonly chain?: readonly Level[]
  /** The states and moves of a `rules` table. */
  readonly listing?: Listing
  /** In a whole table with goals: their indexes, in order and in bytes. They stand for `puzzle.goals`. */
  readonly goals?: Uint8Array
  readonly layout: Layout
  /** With that layout, `depthCounts` and `hardest` are empty. */
  readonly near?: Near
  /** How many states lie 0, 1, 2, ... moves from the solved state; for `sliding`, `arrangement` and goals, to it. */
  readonly depthCounts: readonly number[]
  /** Up to ten of the states at the last of those depths. */
  readonly hardest: readonly string[]
  /** One code an index. The solver reads these very bytes: do not write to them. */
  readonly codes: Uint8Array
  /** In a large table: the indexes at its rare deep depths, which spare `sample` a pass over the codes. */
  readonly deep?: Uint8Array
}

/**
 * Answers with the shortest move sequence, and the lexicographically smallest among equals.
 * Without `to`, the target is the solved state.
 */
export interface Solver<Name extends string = string> {
  readonly table: Table
  readonly solved: string
  /** The answer as text: `''` when the states are equal, `null` when `to` cannot be reached. */
  solve(from: State, to?: State): string | null
  /** The answer as a list of move names, or `null` when `to` cannot be reached. */
  path(from: State, to?: State): (Name[] & string[]) | null
  /** The length of the answer, or `null` when `to` cannot be reached. */
  distance(from: State, to?: State): number | null
  /** The first move of the answer, or `null` when there is no move to make. */
  hint(from: State, to?: State): Name | null
  /** The state that `moves` lead to. */
  apply(state: State, moves: Moves<Name>): string
}
