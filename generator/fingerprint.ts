import { crc32 } from '#crc32'
import { anySpace } from '../runtime/spaces/all.ts'
import type { ShortFields } from '../runtime/table/fields.ts'
import { knownFields } from '../runtime/table/fields.ts'
import { createNotation } from '../runtime/text/state.ts'
import { compareNames } from './puzzle/names.ts'

/** Eight hexadecimal digits that depend on the puzzle, and not on the layout or the release. */
export function fingerprintOf(table: ShortFields): string {
  const { puzzle, listing, goals } = knownFields(table)
  const facts =
    listing || !goals ? { puzzle, listing, goals } : { puzzle: { ...puzzle, goals: goalsInText(table) } }
  const text = JSON.stringify(facts, (_, value) => (value instanceof Uint8Array ? crc32(value) : value))
  return crc32(new TextEncoder().encode(text)).toString(16).padStart(8, '0')
}

/** A whole table has the indexes of its goals. These are the same goals as a `near` table lists them. */
function goalsInText(table: ShortFields): string[] {
  const { alphabet, goals, start } = anySpace(table)
  const { write } = createNotation(table.puzzle, alphabet)
  const solved = write(alphabet.solved)
  return Array.from(goals(), (index) => write(start(index)))
    .filter((goal) => goal !== solved)
    .sort(compareNames)
}
