// Schreier–Sims, in Knuth's form. It finds the group that some permutations make, as a tower of stages.
// A stage holds the elements that leave all earlier stages' cells in place, by keeping one of them for
// each place that its own cell can be sent to. The group's order is the product of those counts.
import type { Cell } from '../../runtime/cells.ts'
import { compose, identity, invert, type Permutation } from '../../runtime/permutation.ts'
import { seededRandom } from '../../runtime/random.ts'

export interface Stage {
  readonly cell: Cell
  /** For each point, the place of its cell in the partition. */
  readonly places: Uint8Array
  /** By place. */
  readonly cosets: Map<number, { coset: Permutation; inverse: Permutation }>
}

export interface Group {
  /** Only those whose cell can move. */
  readonly stages: readonly Stage[]
  readonly order: bigint
  has(element: Permutation): boolean
}

/** No table has more indexes. A larger group needs no proof, only a count, and chance finds that sooner. */
export const MAX_ORDER = 2 ** 33
/** While a stage lacks a place, a random element leads out to one at least half of the time. */
const QUIET_DRAWS = 60

/** Each of `partitions` cuts the points into cells that the group keeps whole. The last has single points. */
export function createGroup(generators: Permutation[], partitions: Cell[][]): Group {
  const points = generators[0].length
  const one = identity(points)
  const stages = partitions.flatMap((cells) => {
    const places = new Uint8Array(points)
    for (const [place, cell] of cells.entries()) for (const point of cell) places[point] = place
    return cells.map((cell, place) => ({
      cell,
      places,
      cosets: new Map([[place, { coset: one, inverse: one }]]),
      generators: [] as Permutation[],
    }))
  })
  const rest = one.slice()
  let order = 1

  /** Divides cosets out of an element. Returns the stage that lacks one, with what is left in `rest`. */
  function sift(element: Permutation, first: number): number | undefined {
    rest.set(element)
    for (let at = first; at < stages.length; at++) {
      const { cell, places, cosets } = stages[at]
      const found = cosets.get(places[rest[cell[0]]])
      if (!found || (order > MAX_ORDER && leadsOut(rest, stages[at]))) return at
      if (found.coset !== one) compose(found.inverse, rest, rest)
    }
    return undefined
  }

  /** Takes in an element that leaves the cells before `first` in place. False if it was there already. */
  function include(element: Permutation, first: number): boolean {
    const lacking = sift(element, first)
    if (lacking === undefined) return false
    if (order <= MAX_ORDER) extend(first, element)
    else extend(lacking, rest.slice())
    return true
  }

  function extend(at: number, generator: Permutation): void {
    const { cell, places, cosets, generators } = stages[at]
    generators.push(generator)
    const products = Array.from(cosets.values(), ({ coset }) => [generator, coset])
    for (const [outer, inner] of products) {
      const place = places[outer[inner[cell[0]]]]
      const known = cosets.get(place)
      if (!known) {
        const product = compose(outer, inner)
        order = (order / cosets.size) * (cosets.size + 1)
        cosets.set(place, { coset: product, inverse: invert(product) })
        for (const next of generators) products.push([next, product])
      } else if (order <= MAX_ORDER) {
        // Two ways to one place differ by an element of the next stage, and all such make that stage.
        include(compose(known.inverse, compose(outer, inner)), at + 1)
      }
    }
  }

  for (const generator of generators) include(generator, 0)
  if (order > MAX_ORDER) {
    const draw = createShaker(generators)
    for (let quiet = 0; quiet < QUIET_DRAWS; ) quiet = include(draw(), 0) ? 0 : quiet + 1
  }

  return {
    stages: stages.filter(({ cosets }) => cosets.size > 1),
    order: stages.reduce((product, { cosets }) => product * BigInt(cosets.size), 1n),
    has: (element) => sift(element, 0) === undefined,
  }
}

/** Whether an element takes one of a stage's places to a place that the stage lacks. */
function leadsOut(element: Permutation, { cell, places, cosets }: Stage): boolean {
  for (const { coset } of cosets.values()) if (!cosets.has(places[element[coset[cell[0]]]])) return true
  return false
}

/** Nearly uniform elements, from multiplying a bag of them by each other. */
function createShaker(generators: Permutation[]): () => Permutation {
  const random = seededRandom(0)
  const bag = Array.from({ length: generators.length + 10 }, (_, at) =>
    generators[at % generators.length].slice(),
  )
  const drawn = generators[0].slice()
  const shake = (times: number) => {
    while (times--) {
      const first = random(bag.length)
      const second = (first + 1 + random(bag.length - 1)) % bag.length
      compose(compose(bag[second], bag[first], bag[first]), drawn, drawn)
    }
    return drawn
  }
  shake(30 * bag.length)
  return () => shake(5)
}
