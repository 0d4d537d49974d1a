// The pictures of --show. What moved is marked in plain text, and coloured as well on a terminal.
import { isatty } from 'node:tty'
import { engineOf } from '../../../runtime/engine.ts'
import { PEG_NAMES } from '../../../runtime/hanoi/pegs.ts'
import { identity } from '../../../runtime/permutation.ts'
import type { Solver } from '../../../runtime/types.ts'
import { fault } from '../fault.ts'

const LINE_WIDTH = 80
const MAX_DRAWN_DISKS = 64
const IN_COLOUR = isatty(1) && !process.env.NO_COLOR && process.env.TERM !== 'dumb'

/** The start and the board after each move, side by side for as many as fit on a line. */
export function drawBoards(solver: Solver, start: string, path: string[]): string {
  const { puzzle } = solver.table
  const { notation, space } = engineOf(solver)
  const grid = puzzle.grid ?? [Array.from(identity(puzzle.pieces), (position) => position + 1)]
  const digits = `${puzzle.pieces}`.length
  const inside = Math.max(...grid.map((row) => row.length)) * (digits + 2)
  const captions = ['start', ...path.map((name, step) => `${step + 1}. ${name}`)]
  const width = Math.max(inside + 2, ...captions.map((caption) => caption.length + 1))

  const states = [start]
  for (const name of path) states.push(solver.apply(states[states.length - 1], [name]))
  const boards = states.map((state) => notation.read(state, space.alphabet.solved.slice()))

  const frames = boards.map((board, step) => {
    const cell = (position: number) => {
      const piece = `${board[position - 1] + 1}`.padStart(digits)
      return step && boards[step - 1][position - 1] !== board[position - 1]
        ? highlight(`[${piece}]`)
        : ` ${piece} `
    }
    const rows = grid.map(
      (row) => `│${row.map(cell).join('')}${' '.repeat(inside - row.length * (digits + 2))}│`,
    )
    const box = [`┌${'─'.repeat(inside)}┐`, ...rows, `└${'─'.repeat(inside)}┘`]
    return [` ${captions[step]}`.padEnd(width), ...box.map((line) => line + ' '.repeat(width - inside - 2))]
  })

  const perLine = Math.max(1, Math.floor(LINE_WIDTH / (width + 1)))
  let picture = ''
  for (let first = 0; first < frames.length; first += perLine) {
    const strip = frames.slice(first, first + perLine)
    picture += lines(strip[0].map((_, row) => strip.map((frame) => frame[row]).join(' ')))
  }
  return picture
}

/** `moved` is the number of the disk to mark. */
export function drawPegs(pegs: Uint8Array, moved = 0): string {
  const disks = pegs.length
  if (disks > MAX_DRAWN_DISKS) throw fault(`got ${disks} disks, expected at most ${MAX_DRAWN_DISKS} to draw`)
  const centred = (shape: string, radius: number) =>
    ' '.repeat(disks - radius) + shape + ' '.repeat(disks - radius)
  const drawDisk = (disk: number) => {
    const shape = (disk === moved ? '▒' : '█').repeat(2 * disk + 1)
    return centred(disk === moved ? highlight(shape) : shape, disk)
  }
  const columns = [...PEG_NAMES].map((name, peg) => {
    const stack = [...pegs.keys()].filter((disk) => pegs[disk] === peg).map((disk) => drawDisk(disk + 1))
    const pole = Array<string>(disks + 1 - stack.length).fill(centred('│', 0))
    return [...pole, ...stack, `${'─'.repeat(disks)}${name}${'─'.repeat(disks)}`]
  })
  return `${lines(columns[0].map((_, row) => columns.map((column) => column[row]).join(' ')))}\n`
}

function highlight(text: string): string {
  return IN_COLOUR ? `\x1b[1;33m${text}\x1b[0m` : text
}

function lines(rows: string[]): string {
  return rows.map((row) => `${row.trimEnd()}\n`).join('')
}
