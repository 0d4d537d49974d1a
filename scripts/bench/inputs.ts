// Seeded inputs for the benchmark.
import { seededRandom } from '../../runtime/random.ts'

const random = seededRandom(1430)

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index))
}

export function randomState(pieces: number): string {
  const left = times(pieces, (at) => at + 1)
  return times(pieces, () => left.splice(random(left.length), 1)).join(pieces < 10 ? '' : ',')
}

export function randomPegs(disks: number): string {
  return times(disks, () => 'ABC'[random(3)]).join('')
}
