// A code is the first move of an answer, counted from 1, in as few bits as keep it within a byte.

import type { Puzzle } from '../types.ts'
import type { CreateWalker, WholeLayout } from './layout.ts'
import { createWalker, moveIn } from './walk.ts'

function codeBits({ moves }: Puzzle): number {
  return moves.length < 2 ? 1 : moves.length < 4 ? 2 : moves.length < 16 ? 4 : 8
}

export const packedWalker: CreateWalker = (table, space, source) => {
  const moveCount = table.puzzle.moves.length
  return createWalker(table, space, source, codeBits(table.puzzle), ({ codeAt }) => ({
    firstMove: (index) => moveIn(codeAt(index), moveCount),
  }))
}

export const packed: WholeLayout = {
  codeBits,
  codeOf: (move) => move + 1,
  holdsParents: false,
  needsInverses: false,
  createWalker: packedWalker,
}
