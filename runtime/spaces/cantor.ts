// Every order of n numbered pieces. Moves act on positions and ignore what the pieces are called, so a
// question is just where each piece of the target is now. Its index is that list's Cantor rank: its
// place among all such lists in dictionary order. A move renames the positions in the list.
import { compose, invert } from '../permutation.ts'
import { numberedAlphabet } from '../text/alphabet.ts'
import { type Cursor, type IndexedSpace, newCursor, type Outline } from './space.ts'

export function factorial(n: number): number {
  return n > 1 ? n * factorial(n - 1) : 1
}

export function cantorSpace({ puzzle }: Outline): IndexedSpace {
  const { pieces } = puzzle
  const size = factorial(pieces)
  const moves = puzzle.moves.map(({ state }) => new Uint8Array(state).map((position) => position - 1))
  const inverses = moves.map(invert)
  const positions = newCursor()

  const all = (1 << pieces) - 1
  const setSizes = countSets(all)

  const renameAndRank = (names: Uint8Array, list: Uint8Array, into: Cursor): number => {
    let rank = 0
    for (let at = 0, unused = all; at < pieces; at++) {
      const position = names[list[at]]
      into[at] = position
      rank = rank * (pieces - at) + setSizes[unused & ((1 << position) - 1)]
      unused ^= 1 << position
    }
    return rank
  }

  /** From the last entry to the first, each of which pushes the later ones up to make room. */
  const unrank = (rank: number, list: Uint8Array = new Uint8Array(pieces)): Uint8Array => {
    for (let at = pieces - 1; at >= 0; at--) {
      const rest = Math.floor(rank / (pieces - at))
      const digit = rank - rest * (pieces - at)
      rank = rest
      list[at] = digit
      for (let later = at + 1; later < pieces; later++) list[later] += +(list[later] >= digit)
    }
    return list
  }

  return {
    alphabet: numberedAlphabet(pieces),
    covers: 'any',
    countsFromSolved: true,
    size,
    sectionSize: size,
    detour: 0,
    locate(from, to, into) {
      for (let position = 0; position < pieces; position++) positions[from[position]] = position
      return renameAndRank(positions, to, into)
    },
    seek: unrank,
    forward: (cursor, move, into) => renameAndRank(inverses[move], cursor, into),
    backward: (cursor, move, into) => renameAndRank(moves[move], cursor, into),
    goals: () => [0],
    isGoal: (index) => index === 0,
    start: (index) => invert(unrank(index)),
    target: (index) => unrank(index),
    permutations: moves,
    play(state, move, into) {
      compose(state, moves[move], into)
      return true
    },
  }
}

/** A set of positions is a bit for each. An entry's digit is how many of those below it are still unused. */
export function countSets(all: number): Uint8Array {
  const sizes = new Uint8Array(all + 1)
  for (let set = 1; set <= all; set++) sizes[set] = sizes[set >> 1] + (set & 1)
  return sizes
}
