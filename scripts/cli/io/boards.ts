// A board as most judges give it: each row of the grid on a line of its own.
import type { Alphabet, Look } from '../../../runtime/text/alphabet.ts'
import type { Notation } from '../../../runtime/text/state.ts'
import { createCutter, isInOrder, LINE_END, rowsOf, skipSeparators } from '../../../runtime/text/words.ts'
import type { Puzzle } from '../../../runtime/types.ts'
import { fault } from '../fault.ts'

export interface Scanned {
  /** Where the next state may begin. */
  end: number
  /** How many line ends the state spans. */
  lineEnds?: number
  /** Set where the text ends within a board, and nothing was read: the fault if no more comes. */
  cutOff?: string
}

/** Reads the state that begins a line, be it on that line alone or on one for each row. */
export type BoardScanner = (text: string, start: number, into: Look) => Scanned

/** There is none where lines could be rows as drawn, and also positions in their order. */
export function boardScanner(
  puzzle: Puzzle,
  alphabet: Alphabet,
  notation: Notation,
): BoardScanner | undefined {
  const grid = rowsOf(puzzle)
  if (grid.length < 2 || !isInOrder(grid.flat())) return undefined
  const cutState = createCutter(puzzle.pieces, grid, alphabet.isTerse)
  const wholeLine = new RegExp(`(.*?)(\\r\\n|${LINE_END.source})`, 'y')
  let hasMetBoard = false

  /** Programs print a matrix with brackets round its rows. */
  const nextRow = (text: string) => wholeLine.exec(text)?.[1].replace(/[[\]{}]/g, ' ')

  function scanBoard(text: string, start: number, into: Look): Scanned | undefined {
    wholeLine.lastIndex = start
    const rows = [nextRow(text) ?? '']
    const first = cutState(rows[0], skipSeparators(rows[0], 0))
    if (first.pieces.length !== grid[0].length || first.end < rows[0].length) return undefined
    hasMetBoard = true
    let end = start
    while (rows.length < grid.length) {
      const rowStart = wholeLine.lastIndex
      const row = nextRow(text)
      if (!row?.trim()) {
        const cutOff = `got ${rows.length} of a board's ${grid.length} rows, expected all on lines that follow one another`
        if (row === undefined) return { end: start, cutOff }
        throw fault(cutOff)
      }
      rows.push(row)
      end = rowStart + row.length
    }
    notation.read(rows.join('/'), into)
    return { end, lineEnds: grid.length - 1 }
  }

  // Most batches have no board, and a refusal is slow to make. So the likelier form is tried first.
  return (text, start, into) => {
    if (hasMetBoard) return scanBoard(text, start, into) ?? { end: notation.scan(text, start, into) }
    try {
      return { end: notation.scan(text, start, into) }
    } catch (error) {
      const board = scanBoard(text, start, into)
      if (!board) throw error
      return board
    }
  }
}
