// What `solve` prints for a batch, straight from the walk. On a small table, each answer is spelt once.
import type { Engine } from '../../../runtime/engine.ts'
import { NOWHERE } from '../../../runtime/spaces/space.ts'
import { LF } from '../../../runtime/text/ascii.ts'
import { NO_ANSWER, separatorOf } from '../../../runtime/text/moves.ts'
import { UNREACHABLE } from '../../../runtime/walk.ts'
import { batchPrinter, type Speller } from './batch.ts'
import type { Listener } from './cases.ts'
import { print, toJson } from './output.ts'

const MAX_REMEMBERED_BYTES = 16 << 20
const MAX_REMEMBERED_ANSWER = 1024
const UNREACHABLE_LINE = `${NO_ANSWER}\n`

/** The judges' own output: the moves, perhaps after a line with their number. */
export function textPrinter(engine: Engine, withLength: boolean): Listener {
  const { puzzle } = engine.table
  const { trail, walk } = engine.walker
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

export function jsonPrinter(engine: Engine): Listener {
  const { table, space, notation, walker } = engine
  const separator = separatorOf(table.puzzle)
  const names = table.puzzle.moves.map(({ name }) => escaped(name))
  const endings = new Array<string>(countRemembered(engine))
  const solved = notation.write(space.alphabet.solved)
  const escapeState = escaped(solved) === solved ? String : escaped

  /** All of a line that follows its second state. */
  function spellEnding(index: number): string {
    const distance = walker.walk(index)
    if (distance === UNREACHABLE) return '","moves":null,"distance":null}\n'
    const moves = Array.from(walker.trail.subarray(0, distance), (move) => names[move])
    return ['","moves":"', moves.join(separator), '","distance":', distance, '}\n'].join('')
  }

  function endingOf(index: number): string {
    if (index === NOWHERE || index >= endings.length) return spellEnding(index)
    endings[index] ??= spellEnding(index)
    return endings[index]
  }

  return {
    onCase: (from, to, index) =>
      print(`{"from":"${escapeState(from)}","to":"${escapeState(to)}${endingOf(index)}`),
  }
}

function escaped(text: string): string {
  return toJson(text).slice(1, -1)
}

/** The most bytes that a line of moves can take. */
function longestLine({ table: { puzzle }, walker }: Engine): number {
  const longestName = Math.max(
    ...puzzle.moves.map(({ name }) => Buffer.byteLength(name + separatorOf(puzzle))),
  )
  return Math.max(walker.trail.length * longestName + 1, UNREACHABLE_LINE.length)
}

/** All of a table's answers, or none. */
function countRemembered(engine: Engine): number {
  const [{ size }, bytes] = [engine.space, longestLine(engine)]
  return bytes <= MAX_REMEMBERED_ANSWER && size * bytes <= MAX_REMEMBERED_BYTES ? size : 0
}
