// Cuts the text of one state into its pieces, without asking whether the puzzle has them.
import type { Puzzle } from '../types.ts'

export const LINE_END = /[\n-\r\x85\u2028\u2029]/

/** Accents and the like stay with the character that they follow. */
export const CHARACTER = /.\p{M}*/gu

const LETTER = 1
const SEPARATOR = 2
const STOP = 3
const classify = (char: string) =>
  LINE_END.test(char) || /[/\]}]/.test(char) ? STOP : /[\s,;]/.test(char) ? SEPARATOR : LETTER
/** By character code, for those that have been met. */
const classes = new Uint8Array(1 << 16)

function classAt(text: string, at: number): number {
  if (at >= text.length) return STOP
  const code = text.charCodeAt(at)
  classes[code] ||= classify(text[at])
  return classes[code]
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
  const isWinding = !isInOrder(drawn)
  const rowEnds = rows.map((row) => drawn.indexOf(row[0]) + row.length)

  return (text, end) => {
    /** Steps over a mark, if that comes next. */
    function take(mark: string): boolean {
      const isNext = text[end] === mark
      if (isNext) end = skipSeparators(text, end + 1)
      return isNext
    }
    const [opener, closer] = text[end] === '{' ? '{}' : '[]'
    const isList = take(opener)
    const isNested = take(opener)
    const pieces: string[] = []
    // After how many pieces each word ends, and each row but the last.
    const wordEnds: number[] = []
    const breaks: number[] = []
    while (pieces.length < count) {
      const word = text.slice(end, skipWord(text, end))
      const group = (isTerse && !/[-+?]/.test(word) && word.match(CHARACTER)) || [word]
      // A word that does not fit may well be the next state, and then this one is short.
      if (!word || (pieces.length && pieces.length + group.length > count)) break
      for (const piece of group) pieces.push(piece)
      wordEnds.push(pieces.length)
      end = skipSeparators(text, end + word.length)
      if (pieces.length < count && (isNested ? take(closer) && take(opener) : take('/')))
        breaks.push(pieces.length)
    }

    const cut = (fault?: string) => ({ pieces, end, fault })
    if (pieces.length !== count) return cut()
    if ((isNested && !take(closer)) || (isList && !take(closer)))
      return cut(`no ${closer} after piece ${count}`)
    // Rows are read as drawn. Words that are not marked as rows must not be mistakable for them.
    if (isNested || breaks.length) {
      if (`${[...breaks, count]}` !== `${rowEnds}`) return cut('rows that fit no grid')
      return { pieces: pieces.map((_, position) => pieces[drawn.indexOf(position + 1)]), end }
    }
    if (
      isWinding &&
      wordEnds.length > 1 &&
      wordEnds.length < count &&
      rowEnds.every((rowEnd) => wordEnds.includes(rowEnd))
    ) {
      return cut('groups that could be rows as drawn (put / between rows, or drop the spaces)')
    }
    return cut()
  }
}
