// Reads the judges' input for a board: states between white space, taken two at a time.
import { locate, MAX_PIECES, rankAs } from '../../runtime/rank.ts'
import { DIGIT_ONE, LINE_END, MAX_RUN_TOGETHER, scanState, skipSeparators } from '../../runtime/state.ts'
import type { Puzzle } from '../../runtime/types.ts'
import { within } from './command.ts'
import { CR, LF, stream } from './input.ts'

const BUFFER_BYTES = 1 << 16
/** No state is wider, so in a line too long for the buffer all that start earlier are complete. */
const MAX_STATE_WIDTH = 4096
const TAB = 9
const SPACE = 32

export interface PairOptions {
  path: string | undefined
  puzzle: Puzzle
  /** Relabels each start as solved. With `targetsOnly` it is left as it is, for all targets. */
  labels: Uint8Array
  targetsOnly: boolean
  /** Gets the ranks of the relabelled targets, a read's worth at a time. */
  answer(ranks: Int32Array): void
  /** Sends every rank on its own, while `labels` still holds its start. */
  oneByOne: boolean
}

export function readPairs({ path, puzzle, labels, targetsOnly, answer, oneByOne }: PairOptions): void {
  const { pieces } = puzzle
  // The margin lets the fast path look past the last word without leaving the array.
  const bytes = new Uint8Array(BUFFER_BYTES + MAX_PIECES)
  const buffer = Buffer.from(bytes.buffer, 0, BUFFER_BYTES)
  const state = new Uint8Array(pieces)
  const ranks = new Int32Array(BUFFER_BYTES)
  /** `startLine` is where the start that awaits its target stood, or 0. */
  const place = { line: 1, startLine: 0, ranks: 0 }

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
    ranks[place.ranks++] = rank
    if (oneByOne) send()
    return true
  }

  const send = (): void => {
    const taken = ranks.subarray(0, place.ranks)
    place.ranks = 0
    answer(taken)
  }

  const isWhite = (byte: number) => byte === LF || byte === SPACE || byte === CR || byte === TAB

  /** The fast path: runs of digits between ASCII white space. It stops at anything else. */
  const takeClean = (): number => {
    for (let at = 0; ; at++) {
      let byte = bytes[at]
      if (byte > SPACE) {
        byte = bytes[at + pieces]
        if (!isWhite(byte) || !take(bytes, at, DIGIT_ONE)) return at
        at += pieces
      } else if (!isWhite(byte)) return at
      if (byte === LF || (byte === CR && bytes[at + 1] !== LF)) place.line++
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

  stream(path, buffer, (end) => {
    try {
      const clean = pieces <= MAX_RUN_TOGETHER ? takeClean() : 0
      return clean + takeText(buffer.toString('utf8', clean, end))
    } finally {
      send()
    }
  })
  if (place.startLine) {
    throw new Error(`line ${place.startLine}: got a start and then the end of the input, expected a target`)
  }
}
