// The seam between what a table holds and everything that asks it. A layout makes a reader, which takes
// a question to its answer. Solving, checking and listing know no more.

import type { Random } from '../random.ts'
import type { IndexedSpace, Space } from '../spaces/space.ts'
import type { Source } from '../table/source.ts'
import type { Look } from '../text/alphabet.ts'
import type { Puzzle, Table } from '../types.ts'

export const UNREACHABLE = -1

export interface Reader<Question = unknown> {
  readonly space: Space
  /** After a walk, its moves in order, as indexes into the puzzle's moves. */
  readonly trail: Uint8Array
  /** Throws if the table does not cover the target. Without one, the question is how to solve the state. */
  ask(from: Look, to?: Look): Question
  /** The question that is left once the move is made. It has no answer if the move cannot be made. */
  after(question: Question, move: number): Question
  /** The first move of the answer, or -1 if there is none. */
  firstMove(question: Question): number
  /**
   * Finds the answer. Returns how many moves it has, or UNREACHABLE. A caller who knows that it has at
   * least `length`, and wants no longer one, may say so.
   */
  walk(question: Question, length?: number): number
  /** Set where the questions are indexes: the same reader, with no `maxDepth` to stop it. */
  readonly walker?: Walker
  /** Set where they are not, so that `sample` has no indexes to draw. */
  readonly draw?: Draw
}

/** Distinct states from a range of depths, uniformly, for as long as they are asked for. Throws when it runs out. */
export type Draw = (
  least: number,
  most: number | undefined,
  fromSolved: boolean | undefined,
  random: Random,
) => Iterator<Look>

/** The reader of a whole table: one that has a code for every index. */
export interface Walker extends Reader<number>, Pick<Source, 'checkOpen'> {
  readonly space: IndexedSpace
  /** Like `after`, for the index's first move alone. It is quicker when the parent is asked about next. */
  parentOf(index: number, firstMove: number): number
}

export type CreateWalker = (table: Table, space: IndexedSpace, source: Source) => Walker

/** What the generator, the proof and the exports must know of a whole layout. */
export interface WholeLayout {
  /** How many bits a code takes in a table of `size` indexes. */
  codeBits(puzzle: Puzzle, size: number): number
  /** The code of an index whose answer begins with `move` and has `depth` moves. A goal's move is -1. */
  codeOf(move: number, depth: number): number
  /** Whether a code goes on with the index that its move leads to. */
  readonly holdsParents: boolean
  /** Whether it serves only puzzles in which every move has an inverse. */
  readonly needsInverses: boolean
  readonly createWalker: CreateWalker
}
