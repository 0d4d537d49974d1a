import magicBoard from '../../../data/magic-board.linked.ts'
import { cantorSpace } from '../../../runtime/spaces/cantor.ts'
import { embeddedSolver } from '../../../runtime/table/embedded.ts'
import type { Solver } from '../../../runtime/types.ts'
import { atMostOne, TEXT } from '../command.ts'

export const TABLE_OPTIONS = { table: TEXT, puzzle: TEXT }

/** The solver that `--table` or `--puzzle` names, or the Magic Board. */
export async function openSolver({ table, puzzle }: { table?: string; puzzle?: string }): Promise<Solver> {
  atMostOne({ '--table': table, '--puzzle': puzzle })
  if (table !== undefined) return (await import('../rest.ts')).openTable(table)
  if (puzzle !== undefined) return (await import('../rest.ts')).openPuzzle(puzzle)
  return embeddedSolver(magicBoard, cantorSpace)
}
