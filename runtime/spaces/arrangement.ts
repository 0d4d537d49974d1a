// Pieces that look alike. Renaming fails here, because many permutations turn one state into another and
// the shortest could be any of them. So an index stands for a state itself, and every answer leads to the
// solved state. Pieces stay within their orbit. Read the positions orbit by orbit, and the index is the
// place of their colours in the dictionary of all that the orbits' pieces could show.
import { ShortlexError } from '../error.ts'
import { areEqual, orbitOf } from '../permutation.ts'
import { createPlay, firstPoints, generatorsOf, isReversible, type Play } from '../points.ts'
import type { Look } from '../text/alphabet.ts'
import { type LabelledAlphabet, labelledAlphabet, type Sort } from '../text/labels.ts'
import type { Puzzle } from '../types.ts'
import { type Cursor, type IndexedSpace, NOWHERE, newCursor, type Outline } from './space.ts'

export interface Orbit {
  readonly positions: number[]
  /** The pieces on them, in the order of their colours. */
  readonly stock: { sort: Sort; count: number }[]
}

/**
 * Reads colours and adds up an index. A node stands for the pieces that are still to come. Both tables
 * are read at `node × width + colour`.
 */
export interface Dictionary {
  readonly size: number
  readonly width: number
  readonly root: number
  /** How many of the node's endings begin with a smaller colour. */
  readonly before: Float64Array
  /** The node that follows, or NOWHERE if no such piece is left. */
  readonly next: Int32Array
}

export function unindexedArrangement({ puzzle }: Outline) {
  const alphabet = labelledAlphabet(puzzle)
  return {
    alphabet,
    covers: 'solved' as const,
    countsFromSolved: false,
    isReversible: isReversible(puzzle),
    permutations: puzzle.blank === undefined ? generatorsOf(puzzle) : undefined,
    play: createPlay(puzzle, alphabet.blank),
    checkTarget(to: Look): void {
      if (areEqual(to, alphabet.solved)) return
      throw new ShortlexError(
        'BAD_TARGET',
        'got another target, expected the solved state, since pieces look alike: generate a table with that target as "solved"',
      )
    },
  }
}

export function arrangementSpace({ puzzle }: Outline): IndexedSpace {
  const { checkTarget, ...space } = unindexedArrangement({ puzzle })
  const { alphabet, play } = space
  const { solved, blank } = alphabet
  const orbits = orbitsOf(puzzle, alphabet)
  const { size, width, root, before, next } = createDictionary(orbits, alphabet.colours)
  const firsts = firstPoints(puzzle)
  const positions = orbits.flatMap((orbit) => orbit.positions)
  const points = Uint8Array.from(positions, (position) => firsts[position])
  const pointCount = solved.length

  /** A cursor is the state itself, which this leaves in `into`. */
  function rank(state: Look, into: Cursor): number {
    if (state !== into) for (let point = 0; point < pointCount; point++) into[point] = state[point]
    let index = 0
    for (let at = 0, node = root; at < points.length; at++) {
      const entry = node * width + state[points[at]]
      node = next[entry]
      if (node === NOWHERE) return NOWHERE
      index += before[entry]
    }
    return index
  }

  function unrank(index: number, state: Look = new Uint8Array(solved.length)): Look {
    let node = root
    for (const position of positions) {
      let entry = node * width + width - 1
      while (before[entry] > index || next[entry] === NOWHERE) entry--
      alphabet.paint(entry - node * width, position, state)
      index -= before[entry]
      node = next[entry]
    }
    return state
  }

  const moved = newCursor()
  const stepBy = (play: Play) => (cursor: Cursor, move: number, into: Cursor) => {
    // A move cannot be made in place.
    const state = into === cursor ? moved : into
    return play(cursor, move, state) ? rank(state, into) : NOWHERE
  }
  const start = (index: number) => unrank(index)
  const goal = rank(solved, moved)

  return {
    ...space,
    size,
    sectionSize: size,
    detour: 0,
    locate(from, to, into) {
      checkTarget(to)
      return rank(from, into)
    },
    seek: unrank,
    forward: stepBy(play),
    backward: stepBy(createPlay(puzzle, blank, true)),
    goals: () => [goal],
    isGoal: (index) => index === goal,
    start,
    target: space.isReversible ? start : undefined,
  }
}

/** The sets of positions that exchange pieces, in the order of their first positions. */
export function orbitsOf(puzzle: Puzzle, { sorts }: LabelledAlphabet): Orbit[] {
  const generators = generatorsOf(puzzle)
  const firsts = firstPoints(puzzle)
  const orbits: Orbit[] = []
  for (let first = 0; first < puzzle.pieces; first++) {
    if (orbits.some(({ positions }) => positions.includes(first))) continue
    const points = new Set(orbitOf(firsts[first], generators))
    const isReached = (position: number) =>
      [...points].some((point) => point >= firsts[position] && point < firsts[position + 1])
    const positions = [...sorts.keys()].filter(isReached)
    const pieces = positions.map((position) => sorts[position]).sort((a, b) => a.colour - b.colour)
    const stock = [...new Set(pieces)].map((sort) => ({
      sort,
      count: pieces.filter((p) => p === sort).length,
    }))
    orbits.push({ positions, stock })
  }
  return orbits
}

/** The size of the dictionary, for when it may be far too large to make. */
export function countArrangements(orbits: Orbit[]): bigint {
  let ways = 1n
  for (const { stock } of orbits) {
    let placed = 0
    for (const { sort, count } of stock) {
      for (let alike = 1; alike <= count; alike++)
        ways = (ways * BigInt(++placed * sort.shades)) / BigInt(alike)
    }
  }
  return ways
}

/** Built from the end. Within an orbit, a node's number is what is left of each sort, in mixed radix. */
export function createDictionary(orbits: Orbit[], width: number): Dictionary {
  const countNodes = ({ stock }: Orbit) => stock.reduce((nodes, { count }) => nodes * (count + 1), 1)
  const nodes = orbits.reduce((sum, orbit) => sum + countNodes(orbit) - 1, 1)
  const endings = new Float64Array(nodes)
  const before = new Float64Array(nodes * width)
  const next = new Int32Array(nodes * width).fill(NOWHERE)
  endings[0] = 1
  let root = 0
  for (const orbit of [...orbits].reverse()) {
    // With nothing left of this orbit, the root of the following one is next.
    const empty = root
    root += countNodes(orbit) - 1
    for (let node = empty + 1; node <= root; node++) {
      let unit = 1
      for (const { sort, count } of orbit.stock) {
        const left = Math.floor((node - empty) / unit) % (count + 1)
        for (let colour = sort.colour; left && colour < sort.colour + sort.shades; colour++) {
          before[node * width + colour] = endings[node]
          next[node * width + colour] = node - unit
          endings[node] += endings[node - unit]
        }
        unit *= count + 1
      }
    }
  }
  return { size: endings[root], width, root, before, next }
}
