import { createSolver } from '../solver.ts'
import type { Solver, Table } from '../types.ts'

/** A table as source code holds it: plain data, with the codes as text. */
export type EmbeddedTable = Omit<Table, 'codes'> & { readonly codes: string }

export function embeddedSolver(table: EmbeddedTable, decode: (text: string) => Uint8Array): Solver {
  return createSolver({ ...table, codes: decode(table.codes) })
}
