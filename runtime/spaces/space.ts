// The seam between a kind of puzzle and everything else. A space numbers the questions that a table
// can be asked, and says where a move leads. Walking, sampling, checking and proving know no more.
import type { Alphabet, Look } from '../text/alphabet.ts'
import type { Table } from '../types.ts'

/** What a space is made from: the part of a table that is known before the search. */
export type Plan = Pick<Table, 'puzzle' | 'space' | 'chain'>

/** An index, spelt out in the space's own way so that moves are quick to make. */
export type Cursor = Uint8Array

/** In place of an index: no way between two states, or a move that the blank cannot make. */
export const NOWHERE = -1

export interface Space {
  readonly alphabet: Alphabet
  /** How many indexes there are. */
  readonly size: number
  /** How many of them share a goal. The first so many lead to the solved state. */
  readonly sectionSize: number
  /** The index of a question. Throws if the table does not cover the target. */
  locate(from: Look, to: Look, into: Cursor): number
  seek(index: number, into: Cursor): void
  /** The index that is left once the move is made. `into` may be the same cursor. */
  forward(cursor: Cursor, move: number, into: Cursor): number
  /** The index from which the move leads here. */
  backward(cursor: Cursor, move: number, into: Cursor): number
  /** Where the answer for this index ends. */
  goal(index: number): number
  /** The state that this index takes to the solved state. */
  start(index: number): Look
  /** A state that lies as far *from* the solved state, in a space that can tell. */
  readonly target?: (index: number) => Look
  /** Makes a move on a state. False if the blank cannot make it. */
  play(state: Look, move: number, into: Look): boolean
}

export function newCursor(): Cursor {
  return new Uint8Array(256)
}
