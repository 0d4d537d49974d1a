import { engineOf } from './engine.ts'
import type { Coverage } from './spaces/space.ts'
import type { Layout, Solver } from './types.ts'

export interface Info {
  layout: Layout
  /** How many questions a whole table numbers. This and the next two are null for `near`, which does not know. */
  indexes: number | null
  /** How many states can be solved, and the most moves that one takes. */
  states: number | null
  diameter: number | null
  /** For `near`: the longest answer that it is sure to find within its steps. `table.near.steps` has the costs. */
  reach?: number
  /** The targets that it serves. */
  covers: Coverage
  /** Whether its `depthCounts` and `hardest` count the moves from the solved state, and not those to it. */
  fromSolved: boolean
}

/** What follows from a table, beyond the fields that it holds. */
export function info(solver: Pick<Solver, 'table'>): Info {
  const { table, reader } = engineOf(solver)
  const { layout, near, depthCounts } = table
  return {
    layout,
    indexes: reader.walker?.space.size ?? null,
    states: near ? null : depthCounts.reduce((sum, count) => sum + count),
    diameter: near ? null : depthCounts.length - 1,
    ...(near && { reach: near.steps.length - 1 }),
    covers: reader.space.covers,
    fromSolved: reader.space.countsFromSolved,
  }
}
