// Follows a table's codes, in any layout and any space.
import { ShortlexError } from './error.ts'
import { NOWHERE, newCursor, type Space } from './spaces/space.ts'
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
  const { forward, goal } = space
  const [isLinked, holdsDepths] = [layout === 'linked', layout === 'depths']
  const moveCount = puzzle.moves.length
  const bits = codeBits(puzzle, layout, space.size)
  const trail = new Uint8Array(longestAnswer(table))
  let [cursor, next] = [newCursor(), newCursor()]
  /** The index that `cursor` stands for. */
  let here = NOWHERE

  const standAt = (index: number): void => {
    if (here !== index) space.seek(index, cursor)
    here = index
  }

  /** The first move that leads one depth closer, which is tried into `next`. Depths go round 1, 2, 3. */
  const closerMove = (code: number): number => {
    const closer = code - 1 || 3
    for (let move = 0; move < moveCount; move++) {
      const index = forward(cursor, move, next)
      if (index !== NOWHERE && readCode(codes, bits, index) === closer) return move
    }
    throw brokenTable()
  }

  const firstMove = (index: number): number => {
    const code = index === NOWHERE ? NO_CODE : readCode(codes, bits, index)
    if (holdsDepths) {
      if (code === NO_CODE || index === goal(index)) return -1
      standAt(index)
      return closerMove(code)
    }
    if (!(code <= moveCount)) throw brokenTable()
    return code - 1
  }

  const step = (index: number, move: number): number => {
    if (isLinked) return readParent(codes, bits, index)
    standAt(index)
    here = forward(cursor, move, next)
    const left = cursor
    cursor = next
    next = left
    return here
  }

  return {
    trail,
    firstMove,
    locate(from, to) {
      if (!codes.length) {
        throw new ShortlexError('BAD_TABLE', "the table's buffer was transferred: load the table again")
      }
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
        index = step(index, move)
      }
      return length
    },
  }
}

export function brokenTable(): ShortlexError {
  return new ShortlexError('BAD_TABLE', 'the table has a wrong code: generate it again')
}
