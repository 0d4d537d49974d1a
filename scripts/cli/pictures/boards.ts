import { engineOf } from '../../../runtime/engine.ts'
import type { Solver } from '../../../runtime/types.ts'
import { paletteFor } from './palette.ts'
import { captionsOf, highlight, lines, onColour, widthOf } from './terminal.ts'
import { paintTexts } from './texts.ts'

const LINE_WIDTH = 80
const BLANK = '·'
const HOLE = 0

const padding = (columns: number) => ' '.repeat(columns)
const labelOf = (piece: string) => piece.replace(/[+?].*/, '')

/** The start and the board after each move, side by side for as many as fit on a line. */
export function paintBoards(solver: Solver, start: string, path: string[]): string {
  const { table, reader, replay } = engineOf(solver)
  if (reader.space.alphabet.notation) return paintTexts(solver, start, path)
  const { puzzle } = table
  const piecesAfter = (moves: string[]) =>
    reader.space.alphabet
      .spell(replay(start, moves).state)
      .map((piece) => (piece === puzzle.blank ? BLANK : piece))
  const boards = Array.from({ length: path.length + 1 }, (_, step) => piecesAfter(path.slice(0, step)))
  const captions = captionsOf(path)
  const colours = paletteFor(boards[0].filter((piece) => piece !== BLANK).map(labelOf))

  const pieceWidth = Math.max(...[...new Set(boards.flat())].map(widthOf))
  const cellWidth = pieceWidth + 2
  const grid = puzzle.grid ?? wrapped(puzzle.pieces, Math.floor((LINE_WIDTH - 2) / cellWidth) || 1)
  const columns = Math.max(...grid.map((row) => row.length))
  const inside = columns * cellWidth
  const width = Math.max(inside + 2, ...captions.map(widthOf))

  function paintCell(step: number, position: number): string {
    if (position === HOLE) return padding(cellWidth)
    const piece = boards[step][position - 1]
    const hasChanged = step > 0 && boards[step - 1][position - 1] !== piece
    const text = padding(pieceWidth - widthOf(piece)) + piece
    const cell = hasChanged ? `[${text}]` : ` ${text} `
    const colour = colours.get(labelOf(piece))
    return colour ? onColour(cell, colour) : hasChanged ? highlight(cell) : cell
  }

  const frames = captions.map((caption, step) => {
    const cells = (row: readonly number[]) =>
      Array.from({ length: columns }, (_, column) => paintCell(step, row[column] ?? HOLE))
    const rows = grid.map((row) => `│${cells(row).join('')}│`)
    const box = [`┌${'─'.repeat(inside)}┐`, ...rows, `└${'─'.repeat(inside)}┘`]
    return [
      caption + padding(width - widthOf(caption)),
      ...box.map((line) => line + padding(width - inside - 2)),
    ]
  })

  return inGroups(frames, Math.floor(LINE_WIDTH / (width + 1)) || 1)
    .map((strip) => lines(strip[0].map((_, row) => strip.map((frame) => frame[row]).join(' '))))
    .join('')
}

/** In place of a grid: the positions in order, in as many rows as they need. */
function wrapped(pieces: number, perRow: number): number[][] {
  return inGroups(
    Array.from({ length: pieces }, (_, position) => position + 1),
    perRow,
  )
}

function inGroups<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, group) =>
    items.slice(group * size, (group + 1) * size),
  )
}
