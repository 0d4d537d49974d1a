import { decodeBase64 } from '#base64'
import type { Reader } from '../layouts/layout.ts'
import { createSolver } from '../solver.ts'
import type { Outline } from '../spaces/space.ts'
import type { Solver, Table } from '../types.ts'
import { arraySource, type Source } from './source.ts'

/** A table as source code holds it: plain data, with the codes in base64. */
export type EmbeddedTable = Omit<Table, 'codes'> & { readonly codes: string }

/** The caller names the table's space and its layout, so that a bundle carries no other. */
export function embeddedSolver<Kind>(
  embedded: EmbeddedTable,
  createSpace: (outline: Outline) => Kind,
  createReader: (table: Table, space: Kind, source: Source) => Reader,
): Solver {
  const table = { ...embedded, codes: decodeBase64(embedded.codes) }
  return createSolver(table, createReader(table, createSpace(table), arraySource(table.codes)))
}
