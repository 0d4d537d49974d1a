// Inside the library a state is a byte array of pieces counted from 0, and a labelling is a byte
// array that gives each piece a new number. Everything a table does is one operation: relabel a
// state, then rank it.

export const MAX_PIECES = 12

export function factorial(n: number): number {
  return n > 1 ? n * factorial(n - 1) : 1
}

/** The solved state, which is also the labelling that changes nothing. */
export function identity(pieces: number): Uint8Array {
  return new Uint8Array(pieces).map((_, piece) => piece)
}

/** For each set of pieces below `pieces`, how many it holds. */
export function tabulateCounts(pieces: number): Uint8Array {
  const counts = new Uint8Array(1 << pieces)
  for (let set = 1; set < 1 << pieces; set++) counts[set] = counts[set >> 1] + (set & 1)
  return counts
}

/** The largest piece is smaller than no other, so it is never counted. */
const COUNTS = /* @__PURE__ */ tabulateCounts(11)

// The next two functions can read a state where it lies in an input buffer: `at` is its offset and
// `first` is the byte that stands for the first piece. That is why they check what they read.

/** Fills `labels` so that they turn `state` into the solved state. False if it is not a state. */
export function locate(labels: Uint8Array, state: Uint8Array, at = 0, first = 0): boolean {
  const pieces = labels.length
  let seen = 0
  for (let position = 0; position < pieces; position++) {
    const piece = state[at + position] - first
    if (piece >>> 0 >= pieces) return false
    labels[piece] = position
    seen |= 1 << piece
  }
  return seen === (1 << pieces) - 1
}

/** The Cantor rank of `state` once it is relabelled, or -1 if it is not a state. */
export function rankAs(labels: Uint8Array, state: Uint8Array, at = 0, first = 0): number {
  const pieces = labels.length
  let unused = (1 << pieces) - 1
  let rank = 0
  for (let position = 0; position < pieces; position++) {
    const piece = state[at + position] - first
    if (piece >>> 0 >= pieces) return -1
    const bit = 1 << labels[piece]
    rank = (Math.imul(rank, pieces - position) + COUNTS[unused & (bit - 1)]) | 0
    unused &= ~bit
  }
  return unused ? -1 : rank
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

export function invert(state: Uint8Array): Uint8Array {
  const inverse = new Uint8Array(state.length)
  locate(inverse, state)
  return inverse
}

/** Writes the relabelled `state` to `result`, which may be `state` itself. */
export function relabel(labels: Uint8Array, state: Uint8Array, result: Uint8Array): Uint8Array {
  for (let position = 0; position < state.length; position++) result[position] = labels[state[position]]
  return result
}
