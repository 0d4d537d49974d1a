import { decodeBase64 } from '#base64'
import type { CreateWalker } from '../layouts/layout.ts'
import { createSolver } from '../solver.ts'
import type { IndexedSpace, Outline } from '../spaces/space.ts'
import type { Solver, Table } from '../types.ts'
import { arraySource } from './source.ts'

/** A table as source code holds it: plain data, with the codes in base64. */
export type EmbeddedTable = Omit<Table, 'codes'> & { readonly codes: string }

/** The caller names the table's space and its layout, so that a bundle carries no other. */
export function embeddedSolver(
  embedded: EmbeddedTable,
  createSpace: (outline: Outline) => IndexedSpace,
  createWalker: CreateWalker,
): Solver {
  const table = { ...embedded, codes: decodeBase64(embedded.codes) }
  return createSolver(table, createWalker(table, createSpace(table), arraySource(table.codes)))
}
