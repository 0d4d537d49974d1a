import { ShortlexError } from '../runtime/error.ts'
import { codeBits, codesLength, WHOLE_LAYOUTS } from '../runtime/layouts/all.ts'
import { anySpace } from '../runtime/spaces/all.ts'
import { writeCode } from '../runtime/table/format.ts'
import { arraySource } from '../runtime/table/source.ts'
import type { Layout, Table } from '../runtime/types.ts'
import { nextIndex } from './bits.ts'
import { reserve } from './memory.ts'
import { createRuns } from './runs.ts'
import { prove } from './verify/verify.ts'

/** The same table with its first moves spelt out. Its codes must be right. */
export function withMoves(table: Table, layout: Exclude<Layout, 'depths'>): Table {
  if (table.layout === layout) return table
  const space = anySpace(table)
  const { firstMove } = WHOLE_LAYOUTS[table.layout].createWalker(table, space, arraySource(table.codes))
  const bits = codeBits(table.puzzle, layout, space.size)
  const codes = new Uint8Array(reserve(codesLength(table.puzzle, layout, space.size)))
  const { after } = createRuns(table, space)
  for (let index = 0; index < space.size; index++) {
    const move = firstMove(index)
    if (move >= 0)
      writeCode(codes, bits, index, move + 1, WHOLE_LAYOUTS[layout].holdsParents ? after(index, move) : 0)
  }
  return { ...table, layout, codes }
}

/** The same table in any layout, or an error if it is wrong. The proof meets every depth, so it gives those too. */
export function provenIn(table: Table, layout: Layout): Table {
  const { size } = anySpace(table)
  const needsDepths = layout === 'depths' && table.layout !== layout
  const codes = needsDepths ? new Uint8Array(codesLength(table.puzzle, layout, size)) : table.codes
  const bits = codeBits(table.puzzle, layout, size)
  const proof = prove(table, (depth, _, level) => {
    for (let index = nextIndex(level, 0); needsDepths && index < size; index = nextIndex(level, index + 1)) {
      writeCode(codes, bits, index, WHOLE_LAYOUTS[layout].codeOf(0, depth))
    }
  })
  if (!proof.ok) throw new ShortlexError('BAD_TABLE', `${proof.problem}: generate the table again`)
  return layout === 'depths' ? { ...table, layout, codes } : withMoves(table, layout)
}
