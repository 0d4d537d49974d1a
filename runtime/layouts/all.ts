// For whoever must open any table. The built-in solvers and the exports name their one layout instead.
import { brokenTable, ShortlexError } from '../error.ts'
import { anySpace } from '../spaces/all.ts'
import { arraySource, type Source } from '../table/source.ts'
import type { Layout, Puzzle, Table } from '../types.ts'
import { depths } from './depths.ts'
import type { Reader, WholeLayout } from './layout.ts'
import { limited } from './limit.ts'
import { linked } from './linked.ts'
import { anyPoser } from './near/posers.ts'
import { nearReader } from './near/reader.ts'
import { packed } from './packed.ts'

/** A layout that has a code for every index. */
export type Whole = Exclude<Layout, 'near'>

/** Looked up by any table's layout. The compiler sees to it that each whole one is here. */
export const WHOLE_LAYOUTS: Record<string, WholeLayout> = { linked, packed, depths } satisfies Record<
  Whole,
  WholeLayout
>
export const LAYOUTS = [...Object.keys(WHOLE_LAYOUTS), 'near'] as Layout[]

export function codeBits(puzzle: Puzzle, layout: Layout, size: number): number {
  return WHOLE_LAYOUTS[layout].codeBits(puzzle, size)
}

export function codesLength(puzzle: Puzzle, layout: Layout, size: number): number {
  return Math.ceil((size * codeBits(puzzle, layout, size)) / 8)
}

export function anyReader(
  table: Table,
  maxDepth?: number,
  source: Source = arraySource(table.codes),
): Reader {
  if (!table.near)
    return limited(WHOLE_LAYOUTS[table.layout].createWalker(table, anySpace(table), source), maxDepth)
  try {
    return nearReader(table, anyPoser(table), source, maxDepth)
  } catch (error) {
    // Its goals are text, which only now is read.
    throw error instanceof ShortlexError ? brokenTable() : error
  }
}
