import table from '../../data/magic-board.linked.ts'
import { linkedWalker } from '../layouts/linked.ts'
import { cantorSpace } from '../spaces/cantor.ts'
import { embeddedSolver } from '../table/embedded.ts'
import type { Solver } from '../types.ts'

export * from './common.ts'
export * from './hanoi.ts'

/** The Magic Board (HDU 1430), on the linked table. */
export const magicBoard: Solver = /* @__PURE__ */ embeddedSolver(table, cantorSpace, linkedWalker)
