// Why a file differs from what the command would write now. After an upgrade, whoever reviews the new file
// needs to know whether its answers can have changed.

import { MADE_BY, MADE_FOR, MADE_FROM } from '../../../generator/export/export.ts'
import { fingerprintOf } from '../../../generator/fingerprint.ts'
import { ShortlexError } from '../../../runtime/error.ts'
import { startsAsTable } from '../../../runtime/table/decode.ts'
import { fieldsIn } from '../../../runtime/table/head.ts'
import { loadTable } from '../../../runtime/table/load.ts'
import { codeBytesIn } from '../../../runtime/table/pages.ts'

const PUZZLE = 'the puzzle changed'
const OPTIONS = 'the puzzle is the same, but the options changed'
const RELEASE = 'the puzzle is the same, and only the release changed'

/** Where an export with no fingerprint spells its puzzle: a line of JavaScript, or C's legend and four of its arrays. */
const PUZZLE_IN_SOURCE =
  /^ {2}puzzle: .*|^ \* +\d+ {2}".*|(?<=(?<!inverse)_(solved|position_ways|moves|names)\[\] \w+ = )\{[^}]*/gm

const restOfLine = (...labels: string[]) => new RegExp(`^ \\* (${labels.join('|')}).*?(?= \\*/|$)`, 'gm')

/** `start` is the first part of the new file: a table's head, or all of a text. Undefined where there is nothing to tell. */
export function whyStale(old: Buffer, start: Uint8Array): string | undefined {
  if (startsAsTable(start)) return whyTableIsStale(old, start)
  const text = Buffer.from(start).toString()
  return text.includes(MADE_BY) ? whyExportIsStale(old.toString(), text) : undefined
}

function whyTableIsStale(file: Buffer, head: Uint8Array): string {
  try {
    const [old, now] = [loadTable(file).table, fieldsIn(head)]
    if (fingerprintOf(old) !== fingerprintOf(now)) return PUZZLE
    if (old.near || now.near)
      return old.layout === now.layout && old.codes.length === codeBytesIn(head) ? RELEASE : OPTIONS
    // No option picks the space, and the default layout follows from it.
    return old.layout === now.layout || old.space !== now.space ? RELEASE : OPTIONS
  } catch (error) {
    if (!(error instanceof ShortlexError)) throw error
    return error.code === 'NEWER_FORMAT' ? 'a newer release wrote it' : 'it is damaged, or no table'
  }
}

function whyExportIsStale(saved: string, now: string): string | undefined {
  const old = saved.replaceAll('\r\n', '\n')
  if (old === now) return 'only its line ends changed, which git does unless .gitattributes says -text'
  if (!old.includes(MADE_BY)) return 'it is no export'
  const find = (pattern: RegExp) => [old, now].map((text) => text.match(pattern)?.join())
  const [oldPuzzle, puzzle] = find(old.includes(MADE_FROM) ? restOfLine(MADE_FROM) : PUZZLE_IN_SOURCE)
  if (oldPuzzle === undefined) return undefined
  if (oldPuzzle !== puzzle) return PUZZLE
  const [oldOptions, options] = find(restOfLine(MADE_BY, MADE_FOR))
  return oldOptions === options ? `${RELEASE}, unless it was edited` : OPTIONS
}
