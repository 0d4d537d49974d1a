// A question as the search holds it. Each cell is a slot, and a cursor is the colour of each slot's first
// point. A turn carries a few pieces from slot to slot, and only those change what is known of the cursor:
//
//   its hash       the XOR of a key for each point and the colour there: see filters.ts
//   its distance   the sum, over the pieces, of the fewest turns that could bring each to a goal's place
//
// The blank counts in neither, and nothing carries it: its place goes with the question.
import { compose, identity, invert } from '../../permutation.ts'
import type { Poser } from '../../spaces/posing.ts'
import { keyOf } from './filters.ts'
import type { Question, Turn, Turns } from './turns.ts'

/** The distance of a piece that no turns bring to a goal's place. */
const NEVER = 255

export interface Carry {
  readonly source: number
  readonly target: number
  /** The point of the source that becomes the target's first. */
  readonly point: number
}

export interface Measured {
  readonly cursor: Uint8Array
  readonly place: number
  readonly x: number
  readonly y: number
  /** Infinity if the question has no answer. */
  readonly distance: number
}

export type PieceTables = ReturnType<typeof tabulatePieces>

export function tabulatePieces(
  { cells, colours, alphabet }: Poser,
  turns: Turns,
  goals: readonly Question[],
) {
  const isSliding = turns.length > 1
  const slotOf = new Uint8Array(alphabet.solved.length)
  for (const [slot, cell] of cells.entries()) for (const point of cell) slotOf[point] = slot
  const firsts = Uint8Array.from(cells, ([first]) => first)
  const allTurns = turns.flat().filter((turn) => !!turn)

  function carriesOf({ permutation, place }: Turn): Carry[] {
    return cells.flatMap(([first], target) => {
      const point = permutation[first]
      return point === first || (isSliding && target === place)
        ? []
        : [{ source: slotOf[point], target, point }]
    })
  }

  /** For each point, and each colour of the first in its cell: what it shows. */
  const shows = Array.from(slotOf, () => identity(colours))
  /** By slot and colour. */
  const distances = cells.map(() => new Uint8Array(colours).fill(NEVER))

  // Breadth first, each piece is taken back from the goals. That meets every way in which it can sit.
  const met: [slot: number, colour: number][] = []
  function meet(slot: number, distance: number, colourAt: (point: number) => number): void {
    const colour = colourAt(firsts[slot])
    if (distances[slot][colour] !== NEVER) return
    distances[slot][colour] = distance
    for (const point of cells[slot]) shows[point][colour] = colourAt(point)
    met.push([slot, colour])
  }
  const arrivals = cells.map((): { source: number; destinations: Uint8Array }[] => [])
  for (const turn of allTurns) {
    const destinations = invert(turn.permutation)
    for (const { source, target } of carriesOf(turn)) arrivals[target].push({ source, destinations })
  }
  for (const { look } of goals)
    for (let slot = 0; slot < cells.length; slot++) meet(slot, 0, (point) => look[point])
  for (const [slot, colour] of met) {
    for (const { source, destinations } of arrivals[slot]) {
      meet(source, distances[slot][colour] + 1, (point) => shows[destinations[point]][colour])
    }
  }

  /** By slot, and then two for each colour. */
  const keys = cells.map(() => new Int32Array(2 * colours))
  for (const [point, slot] of slotOf.entries()) {
    for (let colour = 0; colour < colours; colour++) {
      const [x, y] = keyOf(point, shows[point][colour])
      keys[slot][2 * colour] ^= x
      keys[slot][2 * colour + 1] ^= y
    }
  }

  return {
    colours,
    firsts,
    shows,
    distances,
    keys,
    carriesOf,
    /** No turn lowers a distance by more. */
    stride: Math.max(1, ...allTurns.map((turn) => carriesOf(turn).length)),
    measure({ look, place }: Question): Measured {
      const cursor = compose(look, firsts)
      let [x, y, distance] = [0, 0, 0]
      for (let slot = 0; slot < cursor.length; slot++) {
        if (isSliding && slot === place) continue
        x ^= keys[slot][2 * cursor[slot]]
        y ^= keys[slot][2 * cursor[slot] + 1]
        distance += distances[slot][cursor[slot]] === NEVER ? Infinity : distances[slot][cursor[slot]]
      }
      return { cursor, place, x, y, distance }
    },
  }
}

/** Whether distances are worth keeping up: they must often rule out more than the filters can. */
export function boundsWell({ distances, stride }: PieceTables, radius: number): boolean {
  const meanOf = (list: Uint8Array) => list.reduce((sum, distance) => sum + distance, 0) / list.length
  const typical = distances.reduce(
    (sum, row) => sum + meanOf(row.filter((distance) => distance !== NEVER)),
    0,
  )
  return stride === 1 || typical > stride * radius
}
