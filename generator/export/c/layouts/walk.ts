import { codeBits, WHOLE_LAYOUTS } from '../../../../runtime/layouts/all.ts'
import { longestAnswer } from '../../../../runtime/layouts/walk.ts'
import { anySpace } from '../../../../runtime/spaces/all.ts'
import { widthBelow } from '../../../../runtime/table/numbers.ts'
import type { Table } from '../../../../runtime/types.ts'
import type { LayoutData } from '../data.ts'

export function walkData(table: Table, maxDepth = Infinity): LayoutData {
  const { puzzle, layout } = table
  const space = anySpace(table)
  const { size, sectionSize, goals } = space
  const [goal] = goals()
  const longest = longestAnswer(table, space)
  return {
    OWN_MAX_DEPTH: Math.min(longest, maxDepth),
    OWN_IS_LIMITED: Number(maxDepth < longest),
    OWN_SIZE: size,
    OWN_SECTION_SIZE: sectionSize,
    OWN_GOAL: goal,
    OWN_GOAL_CODE: WHOLE_LAYOUTS[layout].codeOf(-1, 0),
    OWN_GOAL_BYTES: widthBelow(size),
    own_goals: table.goals && [table.goals],
    OWN_CODE_BITS: codeBits(puzzle, layout, size),
    OWN_LAST_CODE: 3,
  }
}
