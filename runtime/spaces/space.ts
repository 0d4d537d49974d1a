// The seam between a kind of puzzle and everything else. A space knows the puzzle's states and what a move
// does to them. As a second job it may number the questions, which a table that holds every answer needs.
import type { Permutation } from '../permutation.ts'
import type { Alphabet, Look } from '../text/alphabet.ts'
import type { Table } from '../types.ts'

/** What a space is made from: the part of a table that is known before the search. */
export type Outline = Pick<Table, 'puzzle' | 'space' | 'chain' | 'listing' | 'goals'>

/** The targets that a table serves: any, those with the blank where solved has it, that state alone, or none but its goals. */
export type Coverage = 'any' | 'blank' | 'solved' | 'goals'

export interface Space {
  readonly alphabet: Alphabet
  readonly covers: Coverage
  /** Whether depths count the moves from the solved state. Otherwise they count those to it. */
  readonly countsFromSolved: boolean
  /** Where they count to it: whether every move has an inverse, so that they hold for the way from it too. */
  readonly isReversible?: boolean
  /** Each move as a permutation of points, where it does the same in every state. */
  readonly permutations?: readonly Permutation[]
  /** Makes a move on a state. False if it cannot be made there. */
  play(state: Look, move: number, into: Look): boolean
}

/** An index, spelt out in the space's own way so that moves are quick to make. */
export type Cursor = Uint8Array

/** In place of an index: no way between two states, or a move that cannot be made. */
export const NOWHERE = -1

export interface IndexedSpace extends Space {
  /** How many indexes there are. */
  readonly size: number
  /** How many of them are questions with one target. The first so many lead to the solved state. */
  readonly sectionSize: number
  /** By how many moves an answer in a later section can be longer than the diameter. */
  readonly detour: number
  /** The index of a question. Throws if the table does not cover the target. */
  locate(from: Look, to: Look, into: Cursor): number
  seek(index: number, into: Cursor): void
  /** The index that is left once the move is made. `into` may be the same cursor. */
  forward(cursor: Cursor, move: number, into: Cursor): number
  /** Set where one move can take several indexes to the same: the move of each way that leads here. */
  readonly movesInto?: (cursor: Cursor) => Uint8Array
  /** The index from which a way leads here. A way is a place in `movesInto` or, without that, a move. */
  backward(cursor: Cursor, way: number, into: Cursor): number
  /** The indexes that need no move, in all sections, lowest first. */
  goals(): Iterable<number>
  isGoal(index: number): boolean
  /** The state that this index takes to the solved state. */
  start(index: number): Look
  /** A state that lies as far *from* the solved state, in a space that can tell. */
  readonly target?: (index: number) => Look
}

export function newCursor(): Cursor {
  return new Uint8Array(256)
}
