import { loadTable } from '../runtime/load.ts'
import type { Solver, Table } from '../runtime/types.ts'

/** The bytes of a table file, or a solver that has its table open already. */
export type TableSource = Uint8Array | Solver

export function tableOf(source: TableSource): Table {
  return (source as Solver | undefined)?.table ?? loadTable(source as Uint8Array).table
}
