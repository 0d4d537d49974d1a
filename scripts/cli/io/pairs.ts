// Reads the judges' input for a board: states between white space, taken two at a time.

import { type Bytes, createRanker, identity, MAX_PIECES } from '../../../runtime/spaces/cantor.ts'
import { CR, DIGIT_ONE, LF, SPACE, TAB } from '../../../runtime/text/ascii.ts'
import {
  asDigits,
  isDigit,
  LINE_END,
  MAX_RUN_TOGETHER,
  scanState,
  skipSeparators,
} from '../../../runtime/text/state.ts'
import type { Puzzle } from '../../../runtime/types.ts'
import { within } from '../command.ts'
import { fault } from '../fault.ts'
import { stream } from './input.ts'

const BUFFER_BYTES = 1 << 16
/** No state is wider, so in a line too long for the buffer all that start earlier are complete. */
const MAX_STATE_WIDTH = 4096

export interface PairOptions {
  path: string | undefined
  puzzle: Puzzle
  /** Every state is a target, and the start is the solved state. */
  targetsOnly: boolean
  /** Gets the rank of each target as seen from its start, a read's worth at a time. */
  onRanks?(ranks: Int32Array): void
  /** Gets the states themselves, which only the real parser has. */
  onStates?(from: Uint8Array, to: Uint8Array): void
}

export function readPairs({ path, puzzle, targetsOnly, onRanks, onStates }: PairOptions): void {
  const { pieces } = puzzle
  const { setStart, rank } = createRanker(pieces, DIGIT_ONE)
  // The margin lets the fast path look past the last word without leaving the array.
  const bytes = new Uint8Array(BUFFER_BYTES + MAX_PIECES)
  const buffer = Buffer.from(bytes.buffer, 0, BUFFER_BYTES)
  const ranks = new Int32Array(BUFFER_BYTES)
  const [from, to, parsed] = [identity(pieces), identity(pieces), identity(pieces)]
  /** `startLine` is where the start that awaits its target stood, or 0. */
  const place = { line: 1, startLine: 0, ranks: 0 }
  setStart(asDigits(from, parsed))

  const wantsStart = () => !place.startLine && !targetsOnly

  /** Takes the next state of a pair. False if it is not a state. */
  const take = (digits: Bytes, at: number): boolean => {
    if (wantsStart()) {
      if (!setStart(digits, at)) return false
      place.startLine = place.line
      return true
    }
    const found = rank(digits, at)
    if (found < 0) return false
    place.startLine = 0
    ranks[place.ranks++] = found
    return true
  }

  const isWhite = (byte: number) => byte === LF || byte === SPACE || byte === CR || byte === TAB

  /** The fast path: runs of digits between ASCII white space. It stops at anything else. */
  const takeClean = (): number => {
    for (let at = 0; ; at++) {
      let byte = bytes[at]
      if (byte > SPACE) {
        byte = bytes[at + pieces]
        if (!isWhite(byte) || !take(bytes, at)) return at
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
      if (text[at] === '\n' || (!isDigit(text, at) && LINE_END.test(text[at]))) {
        at += text.startsWith('\r\n', at) ? 2 : 1
        place.line++
        continue
      }
      const state = wantsStart() ? from : to
      at = within(place.line, () => scanState(text, at, puzzle, state))
      if (state === to) onStates?.(from, to)
      take(asDigits(state, parsed), 0)
    }
    return Buffer.byteLength(text.slice(0, at))
  }

  stream(path, buffer, (end) => {
    try {
      const clean = pieces <= MAX_RUN_TOGETHER && !onStates ? takeClean() : 0
      return clean + takeText(buffer.toString('utf8', clean, end))
    } finally {
      onRanks?.(ranks.subarray(0, place.ranks))
      place.ranks = 0
    }
  })
  if (place.startLine) {
    throw fault(`line ${place.startLine}: got a start and then the end of the input, expected a target`)
  }
}
