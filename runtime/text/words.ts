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

/** Takes words from `start` until they hold a state's pieces. Terse labels may run together in a word. */
export function cutState(
  text: string,
  start: number,
  { pieces: count, grid }: Pick<Puzzle, 'pieces' | 'grid'>,
  isTerse: boolean,
): Cut {
  const closer = text[start] === '[' ? ']' : text[start] === '{' ? '}' : ''
  const pieces: string[] = []
  // After how many pieces each word ends, and after how many a slash stands.
  const groupEnds: number[] = []
  const slashes: number[] = []
  let end = closer ? skipSeparators(text, start + 1) : start
  while (pieces.length < count) {
    const word = text.slice(end, skipWord(text, end))
    const isGroup = isTerse && word.length > 1 && !/[-+?]/.test(word)
    const group = isGroup ? charactersOf(word) : [word]
    // A word that does not fit may well be the next state, and then this one is short.
    if (!word || (pieces.length && pieces.length + group.length > count)) break
    for (let at = 0; at < group.length; at++) pieces.push(group[at])
    groupEnds.push(pieces.length)
    end = skipSeparators(text, end + word.length)
    if (pieces.length < count && text[end] === '/') {
      slashes.push(pieces.length)
      end = skipSeparators(text, end + 1)
    }
  }
  if (closer) {
    if (text[end] !== closer) return { pieces, end, fault: `no ${closer} after piece ${pieces.length}` }
    end = skipSeparators(text, end + 1)
  }
  const isApart = !slashes.length && groupEnds.length === count
  return isApart || pieces.length !== count
    ? { pieces, end }
    : fitGrid({ pieces, end }, groupEnds, slashes, grid)
}

/** Rows between slashes are read as drawn. Groups with no slashes must not be mistakable for that. */
function fitGrid(cut: Cut, groupEnds: number[], slashes: number[], grid: Puzzle['grid'] = []): Cut {
  const { pieces } = cut
  const placed = pieces.slice()
  const rowEnds: number[] = []
  let drawn = 0
  let isInOrder = true
  for (const row of grid) {
    const before = drawn
    for (const position of row) {
      if (!position) continue
      placed[position - 1] = pieces[drawn++]
      isInOrder &&= position === drawn
    }
    if (drawn > before && drawn < pieces.length) rowEnds.push(drawn)
  }
  if (slashes.length) {
    cut.pieces = placed
    if (slashes.length !== rowEnds.length || !includesAll(slashes, rowEnds))
      cut.fault = 'rows that fit no grid'
  } else if (!isInOrder && groupEnds.length > 1 && includesAll(groupEnds, rowEnds)) {
    cut.fault = 'groups that could be rows as drawn'
  }
  return cut
}

const includesAll = (list: number[], items: number[]) => items.every((item) => list.includes(item))

/** Accents and the like stay with the character that they follow. */
function charactersOf(word: string): string | string[] {
  return /\W/.test(word) ? (word.match(/.\p{M}*/gu) ?? []) : word
}
