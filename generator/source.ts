import { badArgument } from '../runtime/arguments.ts'
import { loadTable } from '../runtime/table/load.ts'
import { arraySource } from '../runtime/table/source.ts'
import type { Solver, Table } from '../runtime/types.ts'

/** The bytes of a table file, or a solver that has its table open already. */
export type TableSource = Uint8Array | Pick<Solver, 'table'>

export function tableOf(source: TableSource): Table {
  const table = (source as Solver | undefined)?.table ?? loadTable(source as Uint8Array).table
  if (!('codes' in table))
    throw badArgument('got a fetched solver, expected all of a table: pass the bytes of its file')
  arraySource(table.codes).checkOpen()
  return table
}
