import { loadTable } from '../runtime/table/load.ts'
import type { Solver } from '../runtime/types.ts'

/** The bytes of a table file, or a solver that has its table open already. */
export type TableSource = Uint8Array | Solver

export function solverOf(source: TableSource): Solver {
  return (source as Solver | undefined)?.table ? (source as Solver) : loadTable(source as Uint8Array)
}
