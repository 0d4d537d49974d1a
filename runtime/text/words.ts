// Cuts the text of one state into its pieces, without asking whether the puzzle has them.
import type { Puzzle } from '../types.ts'

export const LINE_END = /[\n-\r\x85\u2028\u2029]/

const LETTER = 0
const SEPARATOR = 1
const STOP = 2
const classify = (char: string) =>
  LINE_END.test(char) || /[/\]}]/.test(char) ? STOP : /[\s,;]/.test(char) ? SEPARATOR : LETTER
const ASCII_CLASSES = new Uint8Array(128).map((_, code) => classify(String.fromCharCode(code)))

function classAt(text: string, at: number): number {
  if (at >= text.length) return STOP
  const code = text.charCodeAt(at)
  return code < 128 ? ASCII_CLASSES[code] : classify(text[at])
}

/** Skips commas, semicolons and white space, but stays on the line. */
export function skipSeparators(text: string, at: number): number {
  while (classAt(text, at) === SEPARATOR) at++
  return at
}

export function skipWord(text: string, at: number): number {
  while (classAt(text, at) === LETTER) at++
  return at
}

export interface Cut {
  /** In position order. */
  pieces: string[]
  /** Where the next state may begin. */
  end: number
  fault?: string
}

/** Takes words from `start` until they hold a state's pieces. */
export type Cutter = (text: string, start: number) => Cut

/** The positions as they are drawn, without holes. */
export function rowsOf({ grid = [] }: Pick<Puzzle, 'grid'>): number[][] {
  return grid.map((row) => row.filter(Boolean)).filter((row) => row.length)
}

export function isInOrder(positions: number[]): boolean {
  return positions.every((position, at) => position === at + 1)
}

/** Terse labels may run together in a word. */
export function createCutter(count: number, rows: number[][], isTerse: boolean): Cutter {
  const drawn = rows.flat()
  /** For each position, its place in the drawing. */
  const places = drawn.map((_, position) => drawn.indexOf(position + 1))
  const isWinding = !isInOrder(drawn)
  const rowEnds = rows.map((row) => drawn.indexOf(row[0]) + row.length)

  return (text, end) => {
    /** Steps over a mark, if that comes next. */
    function take(mark: string): boolean {
      const isNext = text[end] === mark
      if (isNext) end = skipSeparators(text, end + 1)
      return isNext
    }
    const opener = text[end] === '{' ? '{' : '['
    const closer = text[end] === '{' ? '}' : ']'
    const isList = take(opener)
    const isNested = take(opener)
    const pieces: string[] = []
    // After how many pieces each word ends, and each row.
    const wordEnds: number[] = []
    const breaks: number[] = []
    while (pieces.length < count) {
      const word = text.slice(end, skipWord(text, end))
      const group = isTerse && word.length > 1 && !/[-+?]/.test(word) ? charactersOf(word) : [word]
      // A word that does not fit may well be the next state, and then this one is short.
      if (!word || (pieces.length && pieces.length + group.length > count)) break
      for (let at = 0; at < group.length; at++) pieces.push(group[at])
      wordEnds.push(pieces.length)
      end = skipSeparators(text, end + word.length)
      if (pieces.length < count && (isNested ? take(closer) && take(opener) : take('/')))
        breaks.push(pieces.length)
    }

    if (pieces.length !== count) return { pieces, end }
    if ((isNested && !take(closer)) || (isList && !take(closer)))
      return { pieces, end, fault: `no ${closer} after piece ${count}` }
    // Rows are read as drawn. Words that are not marked as rows must not be mistakable for them.
    if (isNested || breaks.length) {
      breaks.push(count)
      return breaks.some((piecesSoFar, row) => piecesSoFar !== rowEnds[row])
        ? { pieces, end, fault: 'rows that fit no grid' }
        : { pieces: places.map((at) => pieces[at]), end }
    }
    const isGrouped = wordEnds.length > 1 && wordEnds.length < count
    return isWinding && isGrouped && rowEnds.every((rowEnd) => wordEnds.includes(rowEnd))
      ? { pieces, end, fault: 'groups that could be rows as drawn (put / between rows, or drop the spaces)' }
      : { pieces, end }
  }
}

/** Accents and the like stay with the character that they follow. */
export function charactersOf(word: string): string | string[] {
  return /\W/.test(word) ? (word.match(/.\p{M}*/gu) ?? []) : word
}
