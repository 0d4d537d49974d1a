// Reads the judges' input for `solve`: states between white space, one or two to a case.
//
// Lines of bare digits are located where they lie, as bytes. Everything else goes through the notation.
import { engineOf } from '../../../runtime/engine.ts'
import { ShortlexError } from '../../../runtime/error.ts'
import { digitLocator } from '../../../runtime/spaces/digits.ts'
import { NOWHERE } from '../../../runtime/spaces/space.ts'
import type { Look } from '../../../runtime/text/alphabet.ts'
import { CR, LF, SPACE, TAB } from '../../../runtime/text/ascii.ts'
import { LINE_END, skipSeparators } from '../../../runtime/text/words.ts'
import type { Solver } from '../../../runtime/types.ts'
import { within } from '../command.ts'
import { fault } from '../fault.ts'
import { boardScanner, type Scanned } from './boards.ts'
import { MAX_READ, refuseCtrlZ, stream } from './input.ts'

/** What a case gives. The state that it does not give is the solved one. */
export type Given = 'pairs' | 'targets' | 'starts'

export interface Listener {
  /** Where the table numbers its questions: gets the index of each case, a read's worth at a time. */
  onIndexes?(indexes: Float64Array): void
  /** Gets each case with its states, in their standard spelling. */
  onCase?(from: string, to: string, question: unknown): void
}

/** How much longer than its standard spelling a state may be written. */
const MAX_PADDING = 4096

export function readCases(path: string | undefined, solver: Solver, given: Given, listener: Listener): void {
  const { table, notation, reader } = engineOf(solver)
  const { onIndexes, onCase } = listener
  const { pieces } = table.puzzle
  const { solved } = reader.space.alphabet
  const locateDigits = reader.walker && digitLocator(table)
  const scanBoard = boardScanner(table.puzzle, reader.space.alphabet, notation)
  const solvedText = notation.write(solved)
  /** No state is wider, so in a line too long for the buffer all that start earlier are complete. */
  const widest = MAX_PADDING + 2 * solvedText.length

  // The solved state comes first, so that the digits of a case with one state have a partner.
  const bytes = new Uint8Array(pieces + MAX_READ + 4 * widest)
  const input = Buffer.from(bytes.buffer, pieces)
  if (locateDigits) bytes.set(Buffer.from(solvedText))
  const indexes = new Float64Array(MAX_READ + widest)
  const [from, to] = [solved.slice(), solved.slice()]
  const seen = {
    indexes: 0,
    line: 1,
    statesOnLine: 0,
    /** That of a start that awaits its target, or 0. */
    startLine: 0,
    isFirst: true,
    hasPairOnOneLine: false,
    /** Where a board awaits the next read: the fault if there is none. */
    cutOff: '',
  }

  /** A spreadsheet may put its cells in quotes. A space has as many bytes. */
  const unquote = (text: string) => (solvedText.includes('"') ? text : text.replaceAll('"', ' '))
  const isBetweenCases = () => !seen.statesOnLine && !seen.startLine
  const lineEndAt = (at: number) =>
    bytes[at] === LF ? 1 : bytes[at] !== CR ? 0 : bytes[at + 1] === LF ? 2 : 1

  /** Takes cases for as long as they are digits that fill their lines. Returns where it stopped. */
  function takeDigits(start: number, end: number): number {
    if (!locateDigits || !isBetweenCases()) return start
    const text = onCase ? Buffer.from(bytes.buffer).toString('latin1', 0, pieces + end) : ''
    const [isPair, isTarget] = [given === 'pairs', given === 'targets']
    let { indexes: count, line } = seen
    let at = pieces + start
    for (;;) {
      const lineBreak = isPair ? lineEndAt(at + pieces) : 0
      if (isPair && !lineBreak && bytes[at + pieces] !== SPACE && bytes[at + pieces] !== TAB) break
      const last = isPair ? at + pieces + (lineBreak || 1) : at
      const lineEnd = lineEndAt(last + pieces)
      const fromAt = isTarget ? 0 : at
      const toAt = isPair || isTarget ? last : 0
      const index = lineEnd && last < end ? locateDigits(bytes, fromAt, toAt) : NOWHERE
      if (index === NOWHERE) break
      onCase?.(text.slice(fromAt, fromAt + pieces), text.slice(toAt, toAt + pieces), index)
      indexes[count++] = index
      line += lineBreak ? 2 : 1
      at = last + pieces + lineEnd
    }
    seen.isFirst &&= line === seen.line
    seen.hasPairOnOneLine ||= isPair && line - seen.line < 2 * (count - seen.indexes)
    seen.indexes = count
    seen.line = line
    return at - pieces
  }

  /** Takes the states that are complete. Returns where it stopped. */
  function takeText(start: number, end: number): number {
    const text = unquote(input.toString('utf8', start, end))
    const complete = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r'), text.length - widest) + 1
    let at = 0
    seen.cutOff = ''
    while (at < complete && !seen.cutOff) {
      const next = skipSeparators(text, at)
      if (next >= complete) at = next
      else at = endsLine(text, next) ? takeLineEnd(text, next) : takeState(text, at, next)
    }
    return start + Buffer.byteLength(text.slice(0, at))
  }

  // A state that is missing would shift all later pairs without a word. So a pair shares a line, or has
  // two lines to itself.
  function takeLineEnd(text: string, at: number): number {
    if (seen.startLine && seen.statesOnLine > 1) {
      throw fault(`line ${seen.line}: got ${seen.statesOnLine} states, expected a target for the last start`)
    }
    seen.line++
    seen.statesOnLine = 0
    return at + (text.startsWith('\r\n', at) ? 2 : 1)
  }

  /** Only separators stand between `margin` and `start`. */
  function takeState(text: string, margin: number, start: number): number {
    const { line, startLine } = seen
    const isStart = given !== 'targets' && !startLine
    const { end, lineEnds = 0, cutOff } = within(line, () => scan(text, start, isStart ? from : to))
    if (cutOff) {
      if (text.length - margin > widest) throw fault(`line ${line}: ${cutOff}`)
      seen.cutOff = cutOff
      return margin
    }
    seen.line += lineEnds
    const fillsLine = !seen.statesOnLine && !lineEnds && endsLine(text, end)
    if (given === 'pairs' && fillsLine && hasEmptyCell(text, margin, start, end, seen.hasPairOnOneLine)) {
      throw fault(`line ${line}: got one state and an empty cell, expected a start and a target`)
    }
    seen.hasPairOnOneLine ||= startLine === line
    if (startLine && startLine !== line && end < text.length && !endsLine(text, end)) {
      throw fault(
        `line ${startLine}: got a lone state, and more than one on line ${line}, expected its target beside it or alone on the next line`,
      )
    }
    seen.isFirst = false
    seen.statesOnLine++
    seen.startLine = isStart && given === 'pairs' ? line : 0
    if (!seen.startLine) {
      const question = within(line, () => reader.ask(from, given === 'starts' ? undefined : to))
      onCase?.(notation.write(from), notation.write(to), question)
      if (onIndexes) indexes[seen.indexes++] = question as number
    }
    return end
  }

  function scan(text: string, start: number, into: Look): Scanned {
    try {
      return scanBoard && !seen.statesOnLine
        ? scanBoard(text, start, into)
        : { end: notation.scan(text, start, into) }
    } catch (error) {
      const rest = text.slice(start).split(LINE_END, 1)[0].trim()
      refuseCtrlZ(rest)
      const mayBeCount = seen.isFirst && /^\d+$/.test(rest) && rest.length < pieces
      if (!mayBeCount || !(error instanceof ShortlexError)) throw error
      throw fault(`${error.message}; if ${rest} is a count of cases, remove it`)
    }
  }

  stream(path, input, (end) => {
    try {
      // A read may begin within a case, whose line the notation must finish first.
      const start = isBetweenCases() ? 0 : takeText(0, input.subarray(0, end).indexOf(LF) + 1)
      return takeText(takeDigits(start, end), end)
    } finally {
      onIndexes?.(indexes.subarray(0, seen.indexes))
      seen.indexes = 0
    }
  })
  if (seen.cutOff) throw fault(`line ${seen.line}: ${seen.cutOff}`)
  if (seen.startLine) {
    const hint = 'to solve each state, use --judge states'
    throw fault(
      `line ${seen.startLine}: got a start and then the end of the input, expected a target: ${hint}`,
    )
  }
}

function endsLine(text: string, at: number): boolean {
  return text[at] === '\n' || LINE_END.test(text[at])
}

/** Whether a state's line is a spreadsheet's row. A tab may be mere padding, unless other lines hold pairs. */
function hasEmptyCell(
  text: string,
  margin: number,
  start: number,
  end: number,
  countsTabs: boolean,
): boolean {
  let last = end
  while (skipSeparators(text, last - 1) === end) last--
  const edges = text.slice(margin, start) + text.slice(last, end)
  return /[,;]/.test(edges) || (countsTabs && edges === '\t')
}
