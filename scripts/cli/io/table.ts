import magicBoard from '../../../data/magic-board.linked.ts'
import { cantorSpace } from '../../../runtime/spaces/cantor.ts'
import { embeddedSolver } from '../../../runtime/table/embedded.ts'
import type { Solver, Table } from '../../../runtime/types.ts'
import { atMostOne, TEXT } from '../command.ts'

export const TABLE_OPTIONS = { table: TEXT, puzzle: TEXT }

/** The solver that `--table` or `--puzzle` names, or the Magic Board. */
export async function openSolver({ table, puzzle }: { table?: string; puzzle?: string }): Promise<Solver> {
  atMostOne({ '--table': table, '--puzzle': puzzle })
  if (table !== undefined) return (await import('../rest.ts')).openTable(table)
  if (puzzle !== undefined) return (await import('../rest.ts')).openPuzzle(puzzle)
  return embeddedSolver(magicBoard, cantorSpace)
}

/** Which targets a table serves: any, those with the blank where the solved state has it, or that state alone. */
export function coverageOf({ space, puzzle }: Table): 'any' | 'blank' | 'solved' {
  return space === 'arrangement' ? 'solved' : puzzle.targets ? 'blank' : 'any'
}
