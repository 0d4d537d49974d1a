import { engineOf } from './engine.ts'
import type { Coverage } from './spaces/space.ts'
import type { Layout, Solver } from './types.ts'

export interface Info {
  layout: Layout
  /** How many questions the table numbers. */
  indexes: number
  /** How many states can be solved, and the most moves that one takes. */
  states: number
  diameter: number
  /** The targets that it serves. */
  covers: Coverage
  /** Whether its `depthCounts` and `hardest` count the moves from the solved state, and not those to it. */
  fromSolved: boolean
}

/** What follows from a table, beyond the fields that it holds. */
export function info(solver: Pick<Solver, 'table'>): Info {
  const { table, reader } = engineOf(solver)
  const { layout, depthCounts } = table
  return {
    layout,
    indexes: reader.walker?.space.size ?? 0,
    states: depthCounts.reduce((sum, count) => sum + count),
    diameter: depthCounts.length - 1,
    covers: reader.space.covers,
    fromSolved: reader.space.countsFromSolved,
  }
}
