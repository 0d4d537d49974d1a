// The judges' output for a board, written as bytes straight from the walk.

import type { Engine } from '../../../runtime/engine.ts'
import { LF } from '../../../runtime/text/ascii.ts'
import { NO_ANSWER, separatorOf } from '../../../runtime/text/moves.ts'
import { UNREACHABLE } from '../../../runtime/walk.ts'
import { batchPrinter, type Speller } from './batch.ts'

const MAX_REMEMBERED_BYTES = 16 << 20
const MAX_REMEMBERED_ANSWER = 1024
const UNREACHABLE_LINE = `${NO_ANSWER}\n`

/** Prints an answer for each rank. In a batch on a small table, it spells each only once. */
export function judgePrinter(
  { table, space, walker }: Engine,
  withLength: boolean,
): (ranks: Float64Array) => void {
  const { puzzle } = table
  const { trail, walk } = walker
  const separator = separatorOf(puzzle)
  const names = puzzle.moves.map(({ name }) => Buffer.from(name + separator))

  const spell: Speller = (rank, into, start) => {
    const length = walk(rank)
    if (length === UNREACHABLE) return start + into.write(UNREACHABLE_LINE, start)
    let end = withLength ? start + into.write(`${length}\n`, start) : start
    for (let step = 0; step < length; step++) {
      const name = names[trail[step]]
      for (let at = 0; at < name.length; at++) into[end++] = name[at]
    }
    if (length) end -= separator.length
    into[end] = LF
    return end + 1
  }

  const diameter = trail.length
  const longest =
    (withLength ? `${diameter}\n`.length : 0) + diameter * Math.max(...names.map((name) => name.length)) + 1
  const maxBytes = Math.max(longest, UNREACHABLE_LINE.length)
  const states = space.size
  const fits = maxBytes <= MAX_REMEMBERED_ANSWER && states * maxBytes <= MAX_REMEMBERED_BYTES
  return batchPrinter(spell, maxBytes, fits ? states : 0)
}
