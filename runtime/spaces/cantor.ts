// Inside the library a state is a byte array of pieces counted from 0. Everything that a table does
// is one operation: rename the pieces so that one state reads as solved, then rank another.

export const MAX_PIECES = 12

export function factorial(n: number): number {
  return n > 1 ? n * factorial(n - 1) : 1
}

/** The solved state. */
export function identity(pieces: number): Uint8Array {
  return new Uint8Array(pieces).map((_, piece) => piece)
}

/** For each set of pieces below `pieces`, how many it holds. */
export function tabulateCounts(pieces: number): Uint8Array {
  const counts = new Uint8Array(1 << pieces)
  for (let set = 1; set < 1 << pieces; set++) counts[set] = counts[set >> 1] + (set & 1)
  return counts
}

export type Bytes = Uint8Array | Uint8ClampedArray

/** Both functions can read a state where it lies in an input buffer, so they check what they read. */
export interface Ranker {
  /** Makes this the state that reads as solved. False if it is not a state. */
  setStart(bytes: Bytes, at?: number): boolean
  /** The Cantor rank of this state as seen from the start, or -1 if it is not a state. */
  rank(bytes: Bytes, at?: number): number
}

/** `first` is the byte that stands for the first piece. */
export function createRanker(pieces: number, first = 0): Ranker {
  const all = (1 << pieces) - 1
  const counts = tabulateCounts(pieces)
  // Each piece, and each position, is one bit. A byte that is no piece has none, which spoils the set.
  const pieceBits = new Int32Array(256)
  const startBits = new Int32Array(256)
  for (let piece = 0; piece < pieces; piece++) pieceBits[first + piece] = 1 << piece

  return {
    setStart(bytes, at = 0) {
      let seen = 0
      for (let position = 0; position < pieces; position++) {
        const byte = bytes[(at + position) | 0]
        if (!pieceBits[byte]) return false
        startBits[byte] = 1 << position
        seen |= pieceBits[byte]
      }
      return seen === all
    },
    rank(bytes, at = 0) {
      let unused = all
      let rank = 0
      for (let position = 0; position < pieces; position++) {
        const bit = startBits[bytes[(at + position) | 0]]
        rank = (Math.imul(rank, pieces - position) + counts[unused & (bit - 1)]) | 0
        unused &= ~bit
      }
      return unused ? -1 : rank
    },
  }
}

/** Ranks states as seen from `start`. */
export function rankFrom(start: Uint8Array): Ranker['rank'] {
  const { setStart, rank } = createRanker(start.length)
  setStart(start)
  return rank
}

/** Fills `state` with the state of this rank, from the last position to the first. */
export function unrank(rank: number, state: Uint8Array): Uint8Array {
  const pieces = state.length
  for (let position = pieces - 1; position >= 0; position--) {
    const piece = rank % (pieces - position)
    rank = (rank / (pieces - position)) | 0
    state[position] = piece
    for (let later = position + 1; later < pieces; later++) state[later] += +(state[later] >= piece)
  }
  return state
}

export function stateOf(rank: number, pieces: number): Uint8Array {
  return unrank(rank, new Uint8Array(pieces))
}

export function invert(state: Uint8Array): Uint8Array {
  return state.map((_, piece) => state.indexOf(piece))
}

/** Renames each piece of `state` as `labels[piece]`, into `result`, which may be `state` itself. */
export function relabel(labels: Uint8Array, state: Uint8Array, result: Uint8Array): Uint8Array {
  for (let position = 0; position < state.length; position++) result[position] = labels[state[position]]
  return result
}
