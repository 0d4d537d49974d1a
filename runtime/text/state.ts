import { describe, ShortlexError } from '../error.ts'
import { type Bytes, identity } from '../spaces/cantor.ts'
import type { Puzzle, State } from '../types.ts'
import { COMMA, DIGIT_ONE, DIGIT_ZERO, LF, SLASH, SPACE, TAB } from './ascii.ts'

export type Shape = Pick<Puzzle, 'pieces' | 'grid'>

/** Up to this many pieces, a state may be written with no separators. */
export const MAX_RUN_TOGETHER = 9
export const LINE_END = /[\n-\r\x85\u2028\u2029]/
const BLANK = /[^\S\n-\r\u2028\u2029]/

export function formatState(state: Uint8Array): string {
  const separator = state.length > MAX_RUN_TOGETHER ? ',' : ''
  let text = `${state[0] + 1}`
  for (let position = 1; position < state.length; position++) text += separator + (state[position] + 1)
  return text
}

/** The state as a run of digits has it: in bytes that count from the digit 1. */
export function asDigits(state: Uint8Array, result: Bytes): Bytes {
  for (let position = 0; position < state.length; position++) result[position] = state[position] + DIGIT_ONE
  return result
}

/** Reads exactly one state into `result`. */
export function parseState(input: State, shape: Shape, result: Uint8Array): Uint8Array {
  if (typeof input === 'string') {
    const text = input.trim()
    const end = scanState(text, skipSeparators(text, 0), shape, result)
    if (end < text.length) throw badState('more after the last piece', text, shape)
  } else {
    if (input?.length !== shape.pieces)
      throw badState(input?.length ? `${input.length} pieces` : 'no string or array', input, shape)
    for (let position = 0, seen = 0; position < shape.pieces; position++) {
      const fault = faultOf(input[position], seen, shape)
      if (fault) throw badState(fault, input, shape)
      seen |= 1 << input[position]
      result[position] = input[position] - 1
    }
  }
  return result
}

/** Reads the state that begins at `start` into `result`. Returns where the next one may begin. */
export function scanState(text: string, start: number, shape: Shape, result: Uint8Array): number {
  const { pieces } = shape
  const runsTogether = pieces <= MAX_RUN_TOGETHER
  let at = start
  let count = 0
  let seen = 0
  let rowEnds = 0
  do {
    const wordStart = at
    while (isDigit(text, at)) {
      let piece = text.charCodeAt(at++) - DIGIT_ZERO
      while (!runsTogether && isDigit(text, at)) piece = piece * 10 + text.charCodeAt(at++) - DIGIT_ZERO
      const fault = faultOf(piece, seen, shape)
      if (fault) throw badLine(fault, text, start, shape)
      seen |= 1 << piece
      result[count++] = piece - 1
    }
    const wordEnd = at
    at = skipSeparators(text, at)
    const next = at < text.length ? text.charCodeAt(at) : LF
    if (next === SLASH && count < pieces) {
      rowEnds |= 1 << count
      at = skipSeparators(text, at + 1)
    } else if (at === wordEnd && next !== LF && !LINE_END.test(text[at])) {
      throw badLine(describe(text[at]), text, start, shape)
    } else if (runsTogether && wordEnd - wordStart > 1 && !rowEnds) {
      // With no slash, a run of digits is the whole state: "1234 8765" may mean two rows as drawn.
      if (wordStart > start) throw badLine('pieces both apart and run together', text, start, shape)
      break
    } else if (at === wordEnd) {
      break
    }
  } while (count < pieces)
  if (count < pieces) throw badLine(`${count} of ${pieces} pieces`, text, start, shape)
  if (rowEnds && rowEnds !== placeOnGrid(result, shape))
    throw badLine('rows that fit no grid', text, start, shape)
  return at
}

/** Skips commas and white space, but stays on the line. */
export function skipSeparators(text: string, at: number): number {
  for (; at < text.length; at++) {
    const char = text.charCodeAt(at)
    if (char !== SPACE && char !== COMMA && ((char > TAB && char < 128) || !BLANK.test(text[at]))) break
  }
  return at
}

/** Puts pieces that were read row by row into position order. Returns where the grid's rows end. */
function placeOnGrid(state: Uint8Array, { pieces, grid = [] }: Shape): number {
  const drawn = state.slice()
  let count = 0
  let rowEnds = 0
  for (const row of grid) {
    for (const position of row) state[position - 1] = drawn[count++]
    if (count < pieces) rowEnds |= 1 << count
  }
  return rowEnds
}

export function isDigit(text: string, at: number): boolean {
  return at < text.length && (text.charCodeAt(at) - DIGIT_ZERO) >>> 0 < 10
}

function faultOf(piece: number, seen: number, { pieces }: Shape): string | false {
  if (!Number.isInteger(piece) || piece < 1 || piece > pieces) return `piece ${describe(piece)}`
  return (seen & (1 << piece)) !== 0 && `piece ${piece} twice`
}

function badLine(fault: string, text: string, start: number, shape: Shape): ShortlexError {
  return badState(fault, text.slice(start).split(LINE_END, 1)[0], shape)
}

function badState(fault: string, input: unknown, { pieces, grid }: Shape): ShortlexError {
  const drawn = grid ? ` or, as drawn, ${grid.join('/')}` : ''
  const expected = `1 to ${pieces} once each on one line, such as ${formatState(identity(pieces))}${drawn}`
  return new ShortlexError('BAD_STATE', `got ${fault} in ${describe(input)}, expected ${expected}`)
}
