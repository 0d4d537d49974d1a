import { codeBits, codesLength, NO_MOVE, readMove, writeCode } from '../runtime/format.ts'
import { statesOf } from '../runtime/moves.ts'
import { factorial, invert, rankAs, unrank } from '../runtime/rank.ts'
import type { Layout, Table } from '../runtime/types.ts'

/** The same table in the given layout. */
export function relayout(table: Table, layout: Layout): Table {
  if (table.layout === layout) return table
  const { puzzle } = table
  const oldBits = codeBits(puzzle, table.layout)
  const bits = codeBits(puzzle, layout)
  const codes = new Uint8Array(codesLength(puzzle, layout))
  const inverses = statesOf(puzzle).map(invert)
  const state = new Uint8Array(puzzle.pieces)
  for (let rank = 0, states = factorial(puzzle.pieces); rank < states; rank++) {
    const move = readMove(table.codes, oldBits, rank)
    if (move === NO_MOVE) continue
    const parent = layout === 'linked' ? rankAs(inverses[move - 1], unrank(rank, state)) : 0
    writeCode(codes, bits, rank, move, parent)
  }
  return { ...table, layout, codes }
}
