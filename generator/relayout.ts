import { anySpace } from '../runtime/spaces/all.ts'
import { newCursor, type Space } from '../runtime/spaces/space.ts'
import { codeBits, codesLength, depthCode, NO_CODE, readCode, writeCode } from '../runtime/table/format.ts'
import type { Layout, Table } from '../runtime/types.ts'
import { createWalker } from '../runtime/walk.ts'

/** The same table in the given layout. Its codes must be right. */
export function relayout(table: Table, layout: Layout): Table {
  if (table.layout === layout) return table
  const space = anySpace(table)
  const { firstMove } = createWalker(table, space)
  const bits = codeBits(table.puzzle, layout, space.size)
  const codes = new Uint8Array(codesLength(table.puzzle, layout, space.size))
  const [cursor, next] = [newCursor(), newCursor()]
  const after = (index: number, move: number) => {
    space.seek(index, cursor)
    return space.forward(cursor, move, next)
  }
  if (layout === 'depths') writeDepths(codes, bits, space, firstMove, after)
  else {
    for (let index = 0; index < space.size; index++) {
      const move = firstMove(index)
      if (move >= 0) writeCode(codes, bits, index, move + 1, layout === 'linked' ? after(index, move) : 0)
    }
  }
  return { ...table, layout, codes }
}

/** Follows each answer only as far as a state whose depth is known, and counts back from there. */
function writeDepths(
  codes: Uint8Array,
  bits: number,
  space: Space,
  firstMove: (index: number) => number,
  after: (index: number, move: number) => number,
): void {
  for (let first = 0; first < space.size; first += space.sectionSize)
    writeCode(codes, bits, space.goal(first), depthCode(0))
  const passed: number[] = []
  for (let start = 0; start < space.size; start++) {
    if (firstMove(start) < 0) continue
    let [index, count] = [start, 0]
    for (; readCode(codes, bits, index) === NO_CODE; index = after(index, firstMove(index)))
      passed[count++] = index
    // A code is one more than its depth, modulo 3, so it is the next depth too.
    for (let depth = readCode(codes, bits, index); count > 0; depth++)
      writeCode(codes, bits, passed[--count], depthCode(depth))
  }
}
