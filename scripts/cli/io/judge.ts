// What `solve` prints for a batch, straight from the walk. On a small table, each answer is spelt once.
import { type Engine, engineOf } from '../../../runtime/engine.ts'
import { UNREACHABLE } from '../../../runtime/layouts/layout.ts'
import { LF } from '../../../runtime/text/ascii.ts'
import { createJoiner } from '../../../runtime/text/join.ts'
import { NO_ANSWER, separatorOf } from '../../../runtime/text/moves.ts'
import type { Solver } from '../../../runtime/types.ts'
import { batchPrinter, type Speller } from './batch.ts'
import type { Listener } from './cases.ts'
import { print, toJson } from './output.ts'

const MAX_REMEMBERED_BYTES = 16 << 20
const MAX_REMEMBERED_ANSWER = 1024
const UNREACHABLE_LINE = `${NO_ANSWER}\n`

/** The judges' own output: the moves, perhaps after a line with their number. */
export function textPrinter(solver: Solver, withLength: boolean): Listener {
  const engine = engineOf(solver)
  const { puzzle } = engine.table
  const { trail, walk } = engine.reader
  const separator = separatorOf(puzzle)
  const names = puzzle.moves.map(({ name }) => Buffer.from(name + separator))

  const spell: Speller = (index, into, start) => {
    const length = walk(index)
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

  const maxBytes = longestLine(engine) + (withLength ? `${trail.length}\n`.length : 0)
  return { onIndexes: batchPrinter(spell, maxBytes, countRemembered(engine)) }
}

export function jsonPrinter(solver: Solver): Listener {
  const { table, reader } = engineOf(solver)
  const join = createJoiner(
    table.puzzle.moves.map(({ name }) => escaped(name)),
    separatorOf(table.puzzle),
  )
  const escapeState = escaped(solver.solved) === solver.solved ? String : escaped
  return {
    onCase(from, to, question) {
      const distance = reader.walk(question)
      const answer =
        distance === UNREACHABLE
          ? 'null,"distance":null'
          : `"${join(reader.trail, distance)}","distance":${distance}`
      print(`{"from":"${escapeState(from)}","to":"${escapeState(to)}","moves":${answer}}\n`)
    },
  }
}

function escaped(text: string): string {
  return toJson(text).slice(1, -1)
}

/** The most bytes that a line of moves can take. */
function longestLine({ table: { puzzle }, reader }: Engine): number {
  const longestName = Math.max(
    ...puzzle.moves.map(({ name }) => Buffer.byteLength(name + separatorOf(puzzle))),
  )
  return Math.max(reader.trail.length * longestName + 1, UNREACHABLE_LINE.length)
}

/** All of a table's answers, or none. */
function countRemembered(engine: Engine): number {
  const [size, bytes] = [engine.reader.walker?.space.size ?? Infinity, longestLine(engine)]
  return bytes <= MAX_REMEMBERED_ANSWER && size * bytes <= MAX_REMEMBERED_BYTES ? size : 0
}
