// The benchmark's puzzles, beside the shipped ones.
import type { Layout } from 'shortlex'
import type { PuzzleDefinition } from 'shortlex/generator'
import { randomState, times } from './inputs.ts'

type Moves = PuzzleDefinition['moves']

const rotation = (pieces: number, by: number) => times(pieces, (at) => ((at + by) % pieces) + 1)
const flip = (pieces: number, count: number, sign = 1) =>
  times(pieces, (at) => (at < count ? sign * (count - at) : at + 1))
export const gridOf = (rows: number, columns: number) =>
  times(rows, (row) => times(columns, (at) => row * columns + at + 1))

const lrx = (pieces: number) => ({
  moves: { L: rotation(pieces, 1), R: rotation(pieces, pieces - 1), X: flip(pieces, 2) },
})
const pancake = (pieces: number) => ({
  moves: Object.fromEntries(times(pieces - 1, (at) => [`F${at + 2}`, flip(pieces, at + 2)])),
})
const burntPancake = (pieces: number) => ({
  twists: 2,
  moves: Object.fromEntries(times(pieces, (at) => [`F${at + 1}`, flip(pieces, at + 1, -1)])),
})
const lock = (dials: number, twists: number) => ({
  twists,
  add: 'inverses' as const,
  moves: Object.fromEntries(
    times(dials, (dial) => [
      `D${dial}`,
      times(dials, (at) => `${at + 1}${at === dial ? '+1' : ''}`).join(' '),
    ]),
  ),
})
const SLIDES = { d: 'down', l: 'left', r: 'right', u: 'up' }

/** A 3x3x3's face turns: eight corners, then twelve edges. */
const FACES = {
  U: '4 1 2 3 5 6 7 8 12 9 10 11 13 14 15 16 17 18 19 20',
  R: '5+2 2 3 1+1 8+1 6 7 4+2 17 10 11 12 20 14 15 16 13 18 19 9',
  F: '2+1 6+2 3 4 1+2 5+1 7 8 9 18+1 11 12 13 17+1 15 16 10+1 14+1 19 20',
  D: '1 2 3 4 6 7 8 5 9 10 11 12 14 15 16 13 17 18 19 20',
  L: '1 3+1 7+2 4 5 2+2 6+1 8 9 10 19 12 13 14 18 16 17 11 15 20',
  B: '1 2 4+1 8+2 5 6 3+2 7+1 9 10 11 20+1 13 14 15 19+1 17 18 12+1 16+1',
}

export function cube(faces: string, pieces: number): PuzzleDefinition {
  const turns = Object.entries(FACES).filter(([face]) => faces.includes(face))
  const moves: Moves = Object.fromEntries(
    turns.map(([face, turn]) => [face, turn.split(' ').slice(0, pieces)]),
  )
  return { twists: times(pieces, (at) => (at < 8 ? 3 : 2)), add: 'powers', moves }
}

const lines = [...gridOf(4, 4), ...times(4, (column) => gridOf(4, 4).map((row) => row[column]))]

export const PUZZLES: Record<string, PuzzleDefinition> = {
  'lrx-11': lrx(11),
  'lrx-12': lrx(12),
  'lrx-13': lrx(13),
  'pancake-11': pancake(11),
  'pancake-12': pancake(12),
  'pancake-13': pancake(13),
  'random-12': { moves: Object.fromEntries(times(4, (at) => [`M${at}`, randomState(12)])) },
  '2x2x2': cube('URF', 8),
  corners: cube('URFDLB', 8),
  'two-faces': cube('UR', 20),
  'burnt-pancake-9': burntPancake(9),
  'burnt-pancake-10': burntPancake(10),
  m24: {
    pieces: 24,
    add: 'inverses',
    moves: {
      a: `(${times(23, (at) => at + 1)})`,
      b: '(3 17 10 7 9)(4 13 14 19 5)(8 18 11 12 23)(15 20 22 21 16)',
      c: '(1 24)(2 23)(3 12)(4 16)(5 18)(6 10)(7 20)(8 14)(9 21)(11 17)(13 22)(15 19)',
    },
  },
  'sliding-3x4': { blank: 12, targets: 'solved', grid: gridOf(3, 4), moves: SLIDES },
  'sliding-colours': { solved: 'AAAAABBBBBCCCCCX', blank: 'X', grid: gridOf(4, 4), moves: SLIDES },
  'lrx-14-14': { ...lrx(28), solved: '0'.repeat(14) + '1'.repeat(14) },
  'lrx-16-16': { ...lrx(32), solved: '0'.repeat(16) + '1'.repeat(16) },
  'lrx-wide': { ...lrx(120), solved: `AABB${'.'.repeat(116)}` },
  loopover: {
    solved: 'AAAABBBBCCCCDDDD',
    grid: gridOf(4, 4),
    add: 'inverses',
    moves: Object.fromEntries(lines.map((line, at) => [`M${at}`, `(${line})`])),
  },
  block: { ...cube('URFDLB', 20), solved: 'c? c? c? c? c? 6 7 c? e? e? e? e? e? e? 15 e? e? 18 19 e?' },
  'x-cross': { ...cube('URFDLB', 20), solved: 'c? c? c? c? 5 c? c? c? e? e? e? e? 13 14 15 16 17 e? e? e?' },
  'lrx-80': { ...lrx(80), solved: `AABB${'.'.repeat(76)}` },
  lock: lock(5, 37),
}

/** A shipped puzzle for each space. These are timed in every layout and through every interface. */
export const ONE_OF_EACH = ['lrx-10', 'pocket-cube', 'eight-puzzle', 'cross']
export const LAYOUTS: Layout[] = ['linked', 'packed', 'depths']
