import { factorial, identity, rankFrom } from '../runtime/spaces/cantor.ts'
import { codeBits, codesLength, NO_MOVE, readMove, writeCode } from '../runtime/table/format.ts'
import { statesOf } from '../runtime/text/moves.ts'
import type { Layout, Table } from '../runtime/types.ts'

/** The same table in the given layout. */
export function relayout(table: Table, layout: Layout): Table {
  if (table.layout === layout) return table
  const { puzzle } = table
  const oldBits = codeBits(puzzle, table.layout)
  const bits = codeBits(puzzle, layout)
  const codes = new Uint8Array(codesLength(puzzle, layout))
  const rankAfter = statesOf(puzzle).map(rankFrom)
  const state = identity(puzzle.pieces)
  for (let rank = 0, states = factorial(puzzle.pieces); rank < states; rank++) {
    if (rank) advance(state)
    const move = readMove(table.codes, oldBits, rank)
    if (move === NO_MOVE) continue
    const parent = layout === 'linked' ? rankAfter[move - 1](state) : 0
    writeCode(codes, bits, rank, move, parent)
  }
  return { ...table, layout, codes }
}

/** Steps to the state of the next rank, which is far cheaper than unranking it. */
function advance(state: Uint8Array): void {
  const swap = (first: number, second: number) => {
    const piece = state[first]
    state[first] = state[second]
    state[second] = piece
  }
  let pivot = state.length - 2
  while (state[pivot] > state[pivot + 1]) pivot--
  let larger = state.length - 1
  while (state[larger] < state[pivot]) larger--
  swap(pivot, larger)
  for (let left = pivot + 1, right = state.length - 1; left < right; ) swap(left++, right--)
}
