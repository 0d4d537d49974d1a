import magicBoard from '../../data/magic-board.linked.ts'
import { linkedWalker } from '../../runtime/layouts/linked.ts'
import { cantorSpace } from '../../runtime/spaces/cantor.ts'
import { embeddedSolver } from '../../runtime/table/embedded.ts'
import { atMostOne, type Open } from './command.ts'

/** The solver that `--table` or `--puzzle` names, or the Magic Board. */
export const openSolver: Open = async ({ table, puzzle }) => {
  atMostOne({ '--table': table, '--puzzle': puzzle })
  if (table !== undefined) {
    // What is no table file may be a pipe, or a mistake that needs explaining.
    return (
      (await import('./table.ts')).openTableFile(table, {}) ??
      (await import('./rest.ts')).readTable(table, {})
    )
  }
  if (puzzle !== undefined) return (await import('./rest.ts')).openPuzzle(puzzle)
  return embeddedSolver(magicBoard, cantorSpace, linkedWalker)
}
