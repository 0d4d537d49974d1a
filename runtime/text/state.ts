// States as people write them, in any alphabet.
import { describe, ShortlexError } from '../error.ts'
import type { Puzzle, State } from '../types.ts'
import type { Alphabet, Look } from './alphabet.ts'
import { createCutter, LINE_END, rowsOf, skipSeparators, skipWord } from './words.ts'

export type Shape = Pick<Puzzle, 'pieces' | 'grid' | 'twists'>

export interface Notation {
  /** Reads exactly one state. */
  read(state: State, into: Look): Look
  /** Reads the state that begins at `start`. Returns where the next one may begin. */
  scan(text: string, start: number, into: Look): number
  write(state: Look): string
}

const CYCLE_OR_LIST = 'a cycle or a list (write a list as [1,3,2], and the cycle (1,3,2) as [2,3,1])'
const COUNT_FROM_ZERO = ' (to count from 0, give the puzzle a "solved" that does)'

export function createNotation(shape: Shape, alphabet: Alphabet): Notation {
  if (alphabet.notation) return alphabet.notation
  const { solved, isTerse, readPlain, put, miscount, spell, write } = alphabet
  const { pieces } = shape
  const rows = rowsOf(shape)
  const cutState = createCutter(pieces, rows, isTerse)

  /** Returns what is wrong with the list, if anything is. */
  function readList(list: ArrayLike<unknown>, into: Look): string | undefined {
    for (let position = 0; position < pieces && position < list.length; position++) {
      const piece = list[position]
      if (typeof piece !== 'string' && typeof piece !== 'number') return `piece ${describe(piece)}`
      if (put(piece, position, into)) continue
      const word = `${piece}`.replace(/^0+(?=\d)/, '')
      if (!put(word, position, into)) {
        const advice = alphabet.advise?.(word) ?? (word === '0' ? COUNT_FROM_ZERO : '')
        return `piece ${/^\d{1,9}$/.test(word) ? word : describe(piece)}${advice}`
      }
    }
    return list.length === pieces ? miscount(into) : `${list.length} of ${pieces} pieces`
  }

  function refuse(fault: string, input: unknown): ShortlexError {
    const drawn = rows.map((row) => row.map((position) => spell(solved)[position - 1])).join('/')
    const expected = `the pieces of ${write(solved)} on one line${drawn && ` or, as drawn, ${drawn}`}`
    return new ShortlexError('BAD_STATE', `got ${fault} in ${describe(input)}, expected ${expected}`)
  }

  /** The two commonest forms, with no lists made: all in one word, or a word a piece. -1 for any other. */
  function scanQuickly(text: string, at: number, into: Look): number {
    if (skipWord(text, at) === at + pieces && readPlain?.(text, at, into))
      return skipSeparators(text, at + pieces)
    for (let position = 0; position < pieces; position++) {
      const end = skipWord(text, at)
      if (!put(end === at + 1 ? text[at] : text.slice(at, end), position, into)) return -1
      at = skipSeparators(text, end)
    }
    return miscount(into) ? -1 : at
  }

  function scan(text: string, start: number, into: Look): number {
    const end = scanQuickly(text, start, into)
    if (end >= 0) return end
    const cut = cutState(text, start)
    const fault = text[start] === '(' ? CYCLE_OR_LIST : (readList(cut.pieces, into) ?? cut.fault)
    if (fault) throw refuse(fault, text.slice(start).split(LINE_END, 1)[0])
    return cut.end
  }

  function readAny(given: State, into: Look): Look {
    const state = textOfRows(given) ?? given
    if (typeof state === 'string') {
      const text = state.trim()
      const end = scan(text, skipSeparators(text, 0), into)
      if (end < text.length) throw refuse('more after the last piece', text)
    } else {
      const fault = state?.length >= 0 ? readList(state, into) : 'no string or array'
      if (fault) throw refuse(fault, state)
    }
    return into
  }

  return {
    read: (state, into) =>
      typeof state === 'string' && state.length === pieces && readPlain?.(state, 0, into)
        ? into
        : readAny(state, into),
    scan,
    write,
  }
}

/** Arrays in an array are read as their text is. A hole's `null` joins as nothing. */
export function textOfRows(state: unknown): string | undefined {
  return Array.isArray(state) && state[0]?.join ? `[[${state.join('],[')}]]` : undefined
}
