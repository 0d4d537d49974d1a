// Follows a table's codes, in any layout and any space.
import { ShortlexError } from './error.ts'
import { type Cursor, NOWHERE, newCursor, type Space } from './spaces/space.ts'
import { codeBits, longestAnswer, NO_CODE, readCode, readParent } from './table/format.ts'
import type { Look } from './text/alphabet.ts'
import type { Table } from './types.ts'

export const UNREACHABLE = -1

export interface Walker {
  /** After a walk, its moves in order, as indexes into the puzzle's moves. */
  readonly trail: Uint8Array
  /** The space's `locate`, which also spares the next walk from seeking. */
  locate(from: Look, to: Look): number
  /** The first move of this index's answer, or -1 if there is none. */
  firstMove(index: number): number
  /** Follows the codes to the goal. Returns how many moves it took, or UNREACHABLE. */
  walk(index: number): number
}

export function createWalker(table: Table, space: Space): Walker {
  const { puzzle, layout, codes } = table
  const { seek, forward, goal } = space
  const moveCount = puzzle.moves.length
  const bits = codeBits(puzzle, layout, space.size)
  const trail = new Uint8Array(longestAnswer(table))
  const cursor = newCursor()
  const probe = newCursor()
  /** The index that `cursor` stands for. */
  let here = NOWHERE

  const tryMove = (index: number, move: number, into: Cursor): number => {
    if (here !== index) seek(index, cursor)
    here = index
    return forward(cursor, move, into)
  }

  const codeAt = (index: number) => (index === NOWHERE ? NO_CODE : readCode(codes, bits, index))

  const storedMove = (index: number): number => {
    const code = codeAt(index)
    if (code <= moveCount) return code - 1
    throw brokenTable()
  }

  /** The codes of depths go round 1, 2, 3, and the first move that leads one back is the smallest. */
  const closerMove = (index: number): number => {
    const code = codeAt(index)
    if (code === NO_CODE || index === goal(index)) return -1
    for (let move = 0; move < moveCount; move++) {
      if (codeAt(tryMove(index, move, probe)) === (code - 1 || 3)) return move
    }
    throw brokenTable()
  }

  const makeMove = (index: number, move: number): number => {
    here = tryMove(index, move, cursor)
    return here
  }

  const firstMove = layout === 'depths' ? closerMove : storedMove
  const parentOf = layout === 'linked' ? (index: number) => readParent(codes, bits, index) : makeMove

  return {
    trail,
    firstMove,
    locate(from, to) {
      checkAttached(codes)
      here = space.locate(from, to, cursor)
      return here
    },
    walk(index) {
      if (index === NOWHERE) return UNREACHABLE
      let length = 0
      for (const end = goal(index); index !== end; length++) {
        const move = firstMove(index)
        if (move < 0 && !length) return UNREACHABLE
        // A checksum cannot vouch for what a file says, so no walk may outlast the longest answer.
        if (move < 0 || length === trail.length) throw brokenTable()
        trail[length] = move
        index = parentOf(index, move)
      }
      return length
    },
  }
}

/** A buffer that was handed to a worker reads as zeros, which would say that nothing can be solved. */
export function checkAttached(codes: Uint8Array): void {
  if (!codes.length) throw new ShortlexError('BAD_TABLE', "the table's buffer was transferred: load it again")
}

export function brokenTable(): ShortlexError {
  return new ShortlexError('BAD_TABLE', 'the table has a wrong code: generate it again')
}
