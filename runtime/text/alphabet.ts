import { identity } from '../permutation.ts'

/** A state inside the library: the colour that shows at each point. Numbered pieces are colours 0..n-1. */
export type Look = Uint8Array

/** How one puzzle's pieces are written. */
export interface Alphabet {
  readonly solved: Look
  /** Whether every label is one character, so that they may run together. */
  readonly isTerse: boolean
  /** Puts the piece that is written so at a position. False if there is none that can sit there. */
  put(piece: string | number, position: number, state: Look): boolean
  /** The piece at each position. */
  spell(state: Look): string[]
}

/** The pieces 1..n, with no twists. */
export function numberedAlphabet(pieces: number): Alphabet {
  const solved = identity(pieces)
  const labels = Array.from(solved, (piece) => `${piece + 1}`)
  return {
    solved,
    isTerse: pieces < 10,
    put(piece, position, state) {
      state[position] = +piece - 1
      return labels[state[position]] === `${piece}`.replace(/^0/, '')
    },
    spell: (state) => labels.map((_, position) => labels[state[position]]),
  }
}
