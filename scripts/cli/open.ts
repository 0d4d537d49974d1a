import magicBoard from '../../data/magic-board.linked.ts'
import { checkMaxDepth, limited } from '../../runtime/layouts/limit.ts'
import { linkedWalker } from '../../runtime/layouts/linked.ts'
import { cantorSpace } from '../../runtime/spaces/cantor.ts'
import { embeddedSolver } from '../../runtime/table/embedded.ts'
import { atMostOne, byteCount, type Open, usage, wholeNumber } from './command.ts'

/** The solver that `--table` or `--puzzle` names, or the Magic Board. */
export const openSolver: Open = async (values) => {
  const { table, puzzle } = values
  const maxBytes = byteCount('max-bytes', values['max-bytes'])
  const maxDepth = wholeNumber('max-depth', values['max-depth'])
  checkMaxDepth(maxDepth)
  atMostOne({ '--table': table, '--puzzle': puzzle })
  if (puzzle !== undefined)
    return (await import('./commands/generate.ts')).openPuzzle(puzzle, maxBytes, maxDepth)
  if (maxBytes !== undefined)
    throw usage('got --max-bytes, expected --puzzle with it: a table has its size already')
  if (table !== undefined) {
    // What is no table file may be a pipe, or a mistake that needs explaining.
    return (
      (await import('./table.ts')).openTableFile(table, { maxDepth }) ??
      (await import('./rest.ts')).readTable(table, { maxDepth })
    )
  }
  return embeddedSolver(magicBoard, cantorSpace, (...parts) => limited(linkedWalker(...parts), maxDepth))
}
