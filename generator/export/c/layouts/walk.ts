import { codeBits } from '../../../../runtime/layouts/all.ts'
import { longestAnswer } from '../../../../runtime/layouts/walk.ts'
import { anySpace } from '../../../../runtime/spaces/all.ts'
import type { Table } from '../../../../runtime/types.ts'
import type { LayoutData } from '../data.ts'

export function walkData(table: Table, maxDepth = Infinity): LayoutData {
  const { puzzle, layout } = table
  const space = anySpace(table)
  const { size, sectionSize, goals } = space
  const longest = longestAnswer(table, space)
  return {
    OWN_MAX_DEPTH: Math.min(longest, maxDepth),
    OWN_IS_LIMITED: Number(maxDepth < longest),
    OWN_SIZE: size,
    OWN_SECTION_SIZE: sectionSize,
    OWN_GOAL: [...goals()][0],
    OWN_CODE_BITS: codeBits(puzzle, layout, size),
  }
}
