// Cuts the text of one state into its pieces, without asking whether the puzzle has them.
import type { Puzzle } from '../types.ts'

export const LINE_END = /[\n-\r\x85\u2028\u2029]/

const [LETTER, SEPARATOR, STOP] = [0, 1, 2]
const classify = (char: string) => (LINE_END.test(char) || /[/\]}]/.test(char) ? STOP : +/[\s,;]/.test(char))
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
  puzzle: Pick<Puzzle, 'pieces' | 'grid'>,
  isTerse: boolean,
): Cut {
  const closer = text[start] === '[' ? ']' : text[start] === '{' ? '}' : ''
  const pieces: string[] = []
  const groupEnds: number[] = []
  const slashes: number[] = []
  let end = closer ? skipSeparators(text, start + 1) : start
  while (pieces.length < puzzle.pieces && classAt(text, end) === LETTER) {
    const wordStart = end
    while (classAt(text, end) === LETTER) end++
    const word = text.slice(wordStart, end)
    if (isTerse && word.length > 1 && !/[-+?]/.test(word)) {
      const group = word.slice(0, 4096).match(/.\p{M}*/gu) ?? []
      // A word that does not fit may well be the next state, and then this one is short.
      if (pieces.length && pieces.length + group.length > puzzle.pieces) break
      pieces.push(...group)
    } else pieces.push(word)
    groupEnds.push(pieces.length)
    end = skipSeparators(text, end)
    if (text[end] === '/' && pieces.length < puzzle.pieces) {
      slashes.push(pieces.length)
      end = skipSeparators(text, end + 1)
    }
  }
  if (closer && text[end] !== closer)
    return { pieces, end, fault: `no ${closer} after piece ${pieces.length}` }
  const cut = { pieces, end: closer ? skipSeparators(text, end + 1) : end }
  const isPlain = !slashes.length && (groupEnds.length === 1 || groupEnds.length === pieces.length)
  return isPlain || pieces.length !== puzzle.pieces ? cut : fitGrid(cut, slashes, groupEnds, puzzle.grid)
}

/** Rows between slashes are read as drawn. Groups with no slashes must not be mistakable for that. */
function fitGrid(cut: Cut, slashes: number[], groupEnds: number[], grid: Puzzle['grid'] = []): Cut {
  const rows = grid.map((row) => row.filter(Boolean)).filter((row) => row.length)
  const drawn = rows.flat()
  const rowEnds = rows.slice(1).map((row) => drawn.indexOf(row[0]))
  if (slashes.length) {
    if (`${slashes}` !== `${rowEnds}`) return { ...cut, fault: 'rows that fit no grid' }
    return { ...cut, pieces: cut.pieces.map((_, position) => cut.pieces[drawn.indexOf(position + 1)]) }
  }
  const isAmbiguous =
    drawn.some((position, at) => position !== at + 1) && rowEnds.every((end) => groupEnds.includes(end))
  return isAmbiguous ? { ...cut, fault: 'groups that could be rows as drawn' } : cut
}
