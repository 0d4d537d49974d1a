// Prints millions of Hanoi's moves. They are spelt straight into bytes, since a string for each would take
// longer than finding it.
import type { HanoiMove } from '../../../runtime/hanoi/hanoi.ts'
import { DIGIT_ONE } from '../../../runtime/text/ascii.ts'
import { print, printBytes } from './output.ts'

/** Nine disks never take more moves in a row: a shortest way between two of their states has at most 511. */
const LINES = 512

export function spellMove({ disk, from, to }: HanoiMove): string {
  return `${disk} ${from} ${to}`
}

export function printMoves(moves: Iterable<HanoiMove>, json: boolean | undefined): void {
  // Most lines have a disk of one digit. Those differ in three bytes, and are written over a row of blanks.
  const lineOf = (move: HanoiMove) => `${json ? JSON.stringify(move) : spellMove(move)}\n`
  const blank = lineOf({ disk: 1, from: 'A', to: 'B' })
  const [diskAt, fromAt, toAt] = Array.from('1AB', (char) => blank.indexOf(char))
  const lines = Buffer.alloc(LINES * blank.length, blank)
  let end = 0
  for (const move of moves) {
    if (move.disk > 9) {
      printBytes(lines.subarray(0, end))
      print(lineOf(move))
      end = 0
    } else {
      lines[end + diskAt] = DIGIT_ONE - 1 + move.disk
      lines[end + fromAt] = move.from.charCodeAt(0)
      lines[end + toAt] = move.to.charCodeAt(0)
      end += blank.length
    }
  }
  print(lines.toString('latin1', 0, end))
}
