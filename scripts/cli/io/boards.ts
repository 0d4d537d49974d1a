// A board as most judges give it: each row of the grid on a line of its own.
import type { Alphabet } from '../../../runtime/text/alphabet.ts'
import { createCutter, isInOrder, LINE_END, rowsOf, skipSeparators } from '../../../runtime/text/words.ts'
import type { Puzzle } from '../../../runtime/types.ts'

export interface Board {
  /** Fewer than the grid has if a blank line or the end of the text comes first. */
  rows: string[]
  /** Where the last of them ends. */
  end: number
  /** Whether it was the end of the text, so that more rows may yet come. */
  isCutOff: boolean
}

/** Gives undefined unless the line at `start` holds just as many pieces as a first row. */
export type BoardFinder = (text: string, start: number) => Board | undefined

/** There is none where lines could be rows as drawn, and also positions in their order. */
export function boardFinder(puzzle: Puzzle, { isTerse }: Alphabet): BoardFinder | undefined {
  const grid = rowsOf(puzzle)
  if (grid.length < 2 || !isInOrder(grid.flat())) return undefined
  const cutState = createCutter(puzzle.pieces, grid, isTerse)
  const wholeLine = new RegExp(`(.*?)(\\r\\n|${LINE_END.source})`, 'y')

  function isFirstRow(row: string): boolean {
    const { pieces, end } = cutState(row, skipSeparators(row, 0))
    return pieces.length === grid[0].length && end === row.length
  }

  return (text, start) => {
    const board: Board = { rows: [], end: start, isCutOff: false }
    wholeLine.lastIndex = start
    while (board.rows.length < grid.length) {
      const match = wholeLine.exec(text)
      board.isCutOff = !match
      // Programs print a matrix with brackets round its rows.
      const row = match?.[1].replace(/[[\]{}]/g, ' ')
      if (!match || !row?.trim() || (!board.rows.length && !isFirstRow(row))) break
      board.rows.push(row)
      board.end = match.index + row.length
    }
    return board.rows.length ? board : undefined
  }
}
