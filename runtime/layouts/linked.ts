// A code is a byte for the first move, counted from 1, and then the index that the move leads to, low
// byte first. A walk then needs no space. The Magic Board has:
//
//   byte  0      1        2
//         move   parent's index
import { NOWHERE } from '../spaces/space.ts'
import type { Source } from '../table/source.ts'
import type { Puzzle } from '../types.ts'
import type { CreateWalker, WholeLayout } from './layout.ts'
import { createWalker, moveIn } from './walk.ts'

function codeBits(_: Puzzle, size: number): number {
  return 8 + 8 * Math.ceil(Math.log2(size) / 8)
}

export function readParent(byteAt: Source['byteAt'], bits: number, index: number): number {
  const start = index * (bits >> 3)
  let parent = 0
  for (let at = start + (bits >> 3) - 1; at > start; at--) parent = (parent << 8) | byteAt(at)
  return parent
}

export const linkedWalker: CreateWalker = (table, space, source) => {
  const { byteAt } = source
  const moveCount = table.puzzle.moves.length
  const bits = codeBits(table.puzzle, space.size)
  return createWalker(table, space, source, bits, () => ({
    firstMove: (index) => (index === NOWHERE ? -1 : moveIn(byteAt(index * (bits >> 3)), moveCount)),
    parentOf: (index) => readParent(byteAt, bits, index),
  }))
}

export const linked: WholeLayout = {
  codeBits,
  codeOf: (move) => move + 1,
  holdsParents: true,
  needsInverses: false,
  createWalker: linkedWalker,
}
