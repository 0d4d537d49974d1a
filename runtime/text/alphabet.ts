import { identity } from '../permutation.ts'
import { DIGIT_ONE } from './ascii.ts'
import { createJoiner, lookUp } from './join.ts'
import type { Notation } from './state.ts'

/** A state inside the library: the colour that shows at each point. Numbered pieces are colours 0..n-1. */
export type Look = Uint8Array

/** Reads the characters from `start` on, of which there must be enough. False if they are not a state. */
export type PlainReader = (text: string, start: number, into: Look) => boolean

/** How one puzzle's pieces are written. */
export interface Alphabet {
  readonly solved: Look
  /** Whether every label is one character, so that they may run together. */
  readonly isTerse: boolean
  /** A quick way to read a state that is a character a piece, where it can be that. */
  readonly readPlain?: PlainReader
  /** Puts the piece that is written so at a position. False if there is none that can sit there. */
  put(piece: string | number, position: number, state: Look): boolean
  /** Once every position has a piece: what is wrong with their numbers, if anything is. */
  miscount(state: Look): string | undefined
  /** What was likely meant by a piece that `put` refused, as a remark for the message. */
  advise?(piece: string): string | undefined
  /** The piece at each position. */
  spell(state: Look): string[]
  /** The standard spelling. */
  write(state: Look): string
  /** Set where a state is not written as a row of pieces. */
  readonly notation?: Notation
}

/** The pieces 1..n with no twists, where n is less than an integer has bits. */
export function numberedAlphabet(pieces: number): Alphabet {
  const solved = identity(pieces)
  const labels = Array.from(solved, (colour) => `${colour + 1}`)
  const isTerse = pieces < 10
  const join = createJoiner(labels, isTerse ? '' : ',')

  /** Each digit has a bit, and all must be there. */
  const readPlain: PlainReader = (text, start, into) => {
    let seen = 0
    for (let at = 0; at < pieces; at++) {
      const colour = text.charCodeAt(start + at) - DIGIT_ONE
      into[at] = colour
      if (colour >= 0 && colour < 9) seen |= 1 << colour
    }
    return seen === (1 << pieces) - 1
  }

  return {
    solved,
    isTerse,
    readPlain,
    put(piece, position, state) {
      const colour = +piece - 1
      state[position] = colour
      return typeof piece === 'number' ? solved[colour] === colour : labels[colour] === piece
    },
    miscount(state) {
      for (let position = 0, seen = 0; position < pieces; seen |= 1 << state[position++]) {
        if (seen & (1 << state[position])) return `piece ${labels[state[position]]} twice`
      }
      return undefined
    },
    spell: (state) => lookUp(labels, state, pieces),
    write: (state) => join(state, pieces),
  }
}
