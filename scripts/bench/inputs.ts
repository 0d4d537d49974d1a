// Seeded inputs for the benchmark.
import type { PuzzleDefinition } from '../../generator/puzzle/definition.ts'
import { seededRandom } from '../../runtime/random.ts'
import { factorial, unrank } from '../../runtime/spaces/cantor.ts'
import { formatState } from '../../runtime/text/state.ts'

const random = seededRandom(1430)

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index))
}

export function randomState(pieces: number): string {
  return formatState(unrank(random(factorial(pieces)), new Uint8Array(pieces)))
}

export function randomPegs(disks: number): string {
  return times(disks, () => 'ABC'[random(3)]).join('')
}

const rotation = (pieces: number, by: number) => times(pieces, (at) => (at + by) % pieces)
const flip = (pieces: number, count: number) => times(pieces, (at) => (at < count ? count - 1 - at : at))

const FAMILIES: Record<string, (pieces: number) => PuzzleDefinition['moves']> = {
  lrx: (pieces) => ({ L: rotation(pieces, 1), R: rotation(pieces, pieces - 1), X: flip(pieces, 2) }),
  lx: (pieces) => ({ L: rotation(pieces, 1), X: flip(pieces, 2) }),
  pancake: (pieces) => Object.fromEntries(times(pieces - 1, (at) => [`F${at + 2}`, flip(pieces, at + 2)])),
  random: (pieces) => Object.fromEntries(times(4, (at) => [`M${at}`, randomState(pieces)])),
  swaps: (pieces) =>
    Object.fromEntries(
      times(pieces, (a) => times(a, (b) => [`${b + 1}-${a + 1}`, `(${b + 1} ${a + 1})`])).flat(),
    ),
}

export function puzzle(family: string, pieces: number): PuzzleDefinition {
  return { pieces, moves: FAMILIES[family](pieces) }
}
