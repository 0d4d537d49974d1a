// Follows the codes of a whole table to a goal, in any space. The layout says what a code means.
import { brokenTable } from '../error.ts'
import { type Cursor, type IndexedSpace, NOWHERE, newCursor } from '../spaces/space.ts'
import { byteOf, codeIn, NO_CODE } from '../table/format.ts'
import type { Source } from '../table/source.ts'
import type { Table } from '../types.ts'
import { UNREACHABLE, type Walker } from './layout.ts'

/** What a layout makes of its codes. */
export interface Decoder {
  /** The first move of this index's answer, or -1 if there is none. */
  firstMove(index: number): number
  /** Where that move leads. Without this, the space is asked. */
  parentOf?(index: number): number
}

/** What a layout has to work with. */
export interface Lookups {
  codeAt(index: number): number
  after(index: number, move: number): number
}

export function createWalker(
  table: Table,
  space: IndexedSpace,
  { byteAt, checkOpen }: Source,
  bits: number,
  createDecoder: (lookups: Lookups) => Decoder,
): Walker {
  const { locate, seek, forward, isGoal } = space
  const trail = new Uint8Array(longestAnswer(table, space))
  const cursor = newCursor()
  const probe = newCursor()
  /** The index that `cursor` stands for. */
  let here = NOWHERE

  const tryMove = (index: number, move: number, into: Cursor): number => {
    if (here !== index) seek(index, cursor)
    here = index
    return forward(cursor, move, into)
  }

  const makeMove = (index: number, move: number): number => {
    here = tryMove(index, move, cursor)
    return here
  }

  const after = (index: number, move: number) => tryMove(index, move, probe)
  const codeAt = (index: number) =>
    index === NOWHERE ? NO_CODE : codeIn(byteAt(byteOf(bits, index)), bits, index)
  const { firstMove, parentOf = makeMove } = createDecoder({ codeAt, after })

  const walker: Walker = {
    space,
    trail,
    after,
    firstMove,
    parentOf,
    checkOpen,
    ask(from, to = space.alphabet.solved) {
      checkOpen()
      here = locate(from, to, cursor)
      return here
    },
    walk(index) {
      let length = 0
      for (let move = firstMove(index); move >= 0; move = firstMove(index)) {
        // A checksum cannot vouch for what a file says, so no walk may outlast the longest answer.
        if (length === trail.length) throw brokenTable()
        trail[length++] = move
        index = parentOf(index, move)
      }
      if (isGoal(index)) return length
      if (length) throw brokenTable()
      return UNREACHABLE
    },
  }
  return { ...walker, walker }
}

export function longestAnswer({ depthCounts }: Table, { detour }: IndexedSpace): number {
  return depthCounts.length - 1 + detour
}

/** For layouts whose code is the first move, counted from 1. */
export function moveIn(code: number, moveCount: number): number {
  if (code <= moveCount) return code - 1
  throw brokenTable()
}
