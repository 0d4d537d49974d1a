import type { CreateSpace } from '../engine.ts'
import { createSolver } from '../solver.ts'
import type { Solver, Table } from '../types.ts'
import { decodeBase64 } from './base64.ts'

/** A table as source code holds it: plain data, with the codes in base64. */
export type EmbeddedTable = Omit<Table, 'codes'> & { readonly codes: string }

export function embeddedSolver(table: EmbeddedTable, createSpace: CreateSpace): Solver {
  return createSolver({ ...table, codes: decodeBase64(table.codes) }, createSpace)
}
