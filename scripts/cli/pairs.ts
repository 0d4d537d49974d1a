// Reads the judges' input for a board: states between white space, taken two at a time.
import { locate, rankAs } from '../../runtime/rank.ts'
import { LINE_END, MAX_RUN_TOGETHER, scanState, skipSeparators } from '../../runtime/state.ts'
import type { Puzzle } from '../../runtime/types.ts'
import { within } from './command.ts'
import { CR, LF, stream } from './input.ts'

const BUFFER_BYTES = 1 << 16
/** No state is wider, so in a line too long for the buffer all that start earlier are complete. */
const MAX_STATE_WIDTH = 4096
const TAB = 9
const SPACE = 32
const DIGIT_ONE = 49

export interface PairOptions {
  path: string | undefined
  puzzle: Puzzle
  /** Relabels each start as solved. With `targetsOnly` it is left as it is, for all targets. */
  labels: Uint8Array
  targetsOnly: boolean
  /** Gets the rank of the relabelled target. */
  answer(rank: number): void
}

export function readPairs({ path, puzzle, labels, targetsOnly, answer }: PairOptions): void {
  const { pieces } = puzzle
  const bytes = Buffer.allocUnsafeSlow(BUFFER_BYTES)
  const state = new Uint8Array(pieces)
  /** `startLine` is where the start that awaits its target stood, or 0. */
  const place = { line: 1, startLine: 0 }

  /** Takes the next state of a pair. False, with nothing done, if it is not a state. */
  const take = (source: Uint8Array, at: number, first: number): boolean => {
    if (!place.startLine && !targetsOnly) {
      if (!locate(labels, source, at, first)) return false
      place.startLine = place.line
      return true
    }
    const rank = rankAs(labels, source, at, first)
    if (rank < 0) return false
    place.startLine = 0
    answer(rank)
    return true
  }

  const isWhite = (byte: number) => byte === LF || byte === SPACE || byte === CR || byte === TAB

  /** The fast path: runs of digits between ASCII white space. It stops at anything else. */
  const takeClean = (): number => {
    for (let at = 0; ; at++) {
      if (bytes[at] > SPACE) {
        if (!isWhite(bytes[at + pieces]) || !take(bytes, at, DIGIT_ONE)) return at
        at += pieces
      }
      if (!isWhite(bytes[at])) return at
      if (bytes[at] === LF || (bytes[at] === CR && bytes[at + 1] !== LF)) place.line++
    }
  }

  /** The real parser. Returns how many bytes of `text` it is done with. */
  const takeText = (text: string): number => {
    const complete =
      Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r'), text.length - MAX_STATE_WIDTH) + 1
    let at = skipSeparators(text, 0)
    for (; at < complete; at = skipSeparators(text, at)) {
      if (LINE_END.test(text[at])) {
        at += text.startsWith('\r\n', at) ? 2 : 1
        place.line++
      } else {
        at = within(place.line, () => scanState(text, at, puzzle, state))
        take(state, 0, 0)
      }
    }
    return Buffer.byteLength(text.slice(0, at))
  }

  stream(path, bytes, (end) => {
    const clean = pieces <= MAX_RUN_TOGETHER ? takeClean() : 0
    return clean + takeText(bytes.toString('utf8', clean, end))
  })
  if (place.startLine) {
    throw new Error(`line ${place.startLine}: got a start and then the end of the input, expected a target`)
  }
}
