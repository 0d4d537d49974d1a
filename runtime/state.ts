import { describe, ShortlexError } from './error.ts'
import type { Puzzle, State } from './types.ts'

export type Shape = Pick<Puzzle, 'pieces' | 'grid'>

/** Up to this many pieces, a state may be written with no separators. */
export const MAX_RUN_TOGETHER = 9
export const LINE_END = /[\n-\r\x85\u2028\u2029]/
const BLANK = /[^\S\n-\r\u2028\u2029]/
const SPACE = 32
const COMMA = 44
const SLASH = 47
const ZERO = 48

export function formatState(state: Uint8Array): string {
  const separator = state.length > MAX_RUN_TOGETHER ? ',' : ''
  let text = `${state[0] + 1}`
  for (let position = 1; position < state.length; position++) text += separator + (state[position] + 1)
  return text
}

/** Reads exactly one state into `result`. */
export function parseState(input: State, shape: Shape, result: Uint8Array): Uint8Array {
  if (typeof input !== 'string') return copyState(input, shape, result)
  const text = input.trim()
  if (scanState(text, skipSeparators(text, 0), shape, result) < text.length) {
    throw badState(text, 'more after the last piece', shape)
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
      let piece = text.charCodeAt(at++) - ZERO
      while (!runsTogether && isDigit(text, at)) piece = piece * 10 + text.charCodeAt(at++) - ZERO
      const fault = faultOf(piece, seen, pieces)
      if (fault) throw badState(excerpt(text, start, at), fault, shape)
      seen |= 1 << piece
      result[count++] = piece - 1
    }
    const wordEnd = at
    at = skipSeparators(text, at)
    if (at === text.length) break
    if (text.charCodeAt(at) === SLASH && count < pieces) {
      rowEnds |= 1 << count
      at = skipSeparators(text, at + 1)
    } else if (at === wordEnd) {
      if (LINE_END.test(text[at])) break
      throw badState(excerpt(text, start, at + 1), describe([...text.slice(at, at + 2)][0]), shape)
    } else if (runsTogether && wordEnd - wordStart > 1 && !rowEnds) {
      // Runs of digits are never joined: "1234 8765" may well mean two rows as they are drawn.
      break
    }
  } while (count < pieces)
  if (count < pieces) throw badState(text.slice(start, at), `${count} of ${pieces} pieces`, shape)
  if (rowEnds) placeOnGrid(text.slice(start, at), rowEnds, shape, result)
  return at
}

/** Skips commas and white space, but stays on the line. */
export function skipSeparators(text: string, at: number): number {
  for (; at < text.length; at++) {
    const char = text.charCodeAt(at)
    if (char !== SPACE && char !== COMMA && ((char > 9 && char < 128) || !BLANK.test(text[at]))) break
  }
  return at
}

function copyState(list: ArrayLike<number>, shape: Shape, result: Uint8Array): Uint8Array {
  const { pieces } = shape
  if (typeof list?.length !== 'number') throw badState(list, 'no string or array', shape)
  if (list.length !== pieces) throw badState(list, `${list.length} of ${pieces} pieces`, shape)
  for (let position = 0, seen = 0; position < pieces; position++) {
    const fault = faultOf(list[position], seen, pieces)
    if (fault) throw badState(list, fault, shape)
    seen |= 1 << list[position]
    result[position] = list[position] - 1
  }
  return result
}

/** Puts pieces that were read row by row into position order. */
function placeOnGrid(text: string, rowEnds: number, shape: Shape, state: Uint8Array): void {
  const drawn = state.slice()
  let count = 0
  let gridRowEnds = 0
  for (const row of shape.grid ?? []) {
    for (const position of row) state[position - 1] = drawn[count++]
    if (count < shape.pieces) gridRowEnds |= 1 << count
  }
  if (rowEnds !== gridRowEnds) throw badState(text, shape.grid ? 'other rows' : 'rows but no grid', shape)
}

function isDigit(text: string, at: number): boolean {
  return at < text.length && (text.charCodeAt(at) - ZERO) >>> 0 < 10
}

function faultOf(piece: number, seen: number, pieces: number): string | false {
  if (!(Number.isInteger(piece) && piece >= 1 && piece <= pieces)) return `piece ${describe(piece)}`
  return (seen & (1 << piece)) !== 0 && `piece ${piece} twice`
}

/** The text from `start` to the end of the word that holds `at`. */
function excerpt(text: string, start: number, at: number): string {
  return text.slice(start, at) + text.slice(at, at + 60).split(/\s/)[0]
}

function badState(input: unknown, fault: string, { pieces, grid }: Shape): ShortlexError {
  const write = (list: readonly number[]) => list.join(pieces > MAX_RUN_TOGETHER ? ',' : '')
  const solved = write(Array.from({ length: pieces }, (_, piece) => piece + 1))
  const drawn = grid ? ` or, as drawn, ${grid.map(write).join('/')}` : ''
  return new ShortlexError(
    'BAD_STATE',
    `got ${fault} in ${describe(input)}, expected 1 to ${pieces} once each on one line, such as ${solved}${drawn}`,
  )
}
