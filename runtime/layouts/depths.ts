// A code is 1 + the answer's length modulo 3, in two bits. Every move has an inverse, so none changes the
// length by more than one, and the first that leads to the code before this one is the smallest that helps.

import { brokenTable } from '../error.ts'
import { NO_CODE } from '../table/format.ts'
import type { CreateWalker, WholeLayout } from './layout.ts'
import { createWalker } from './walk.ts'

const CODE_BITS = 2

export const depthsWalker: CreateWalker = (table, space, source) => {
  const { isGoal } = space
  const moveCount = table.puzzle.moves.length
  return createWalker(table, space, source, CODE_BITS, ({ codeAt, after }) => ({
    firstMove(index) {
      const code = codeAt(index)
      if (code === NO_CODE || (code === 1 && isGoal(index))) return -1
      for (let move = 0; move < moveCount; move++) {
        if (codeAt(after(index, move)) === (code - 1 || 3)) return move
      }
      throw brokenTable()
    },
  }))
}

export const depths: WholeLayout = {
  codeBits: () => CODE_BITS,
  codeOf: (_, depth) => 1 + (depth % 3),
  holdsParents: false,
  needsInverses: true,
  createWalker: depthsWalker,
}
