import { orbitOf, type Permutation } from './permutation.ts'

/** Points that always travel together, in ascending order. */
export type Cell = readonly number[]

/** A piece's twists or stickers form a cell: whatever keeps one of them in place keeps them all. */
export function cellsOf(generators: readonly Permutation[]): Cell[] {
  const cells = new Map<number, Cell>()
  for (let point = 0; point < generators[0].length; point++) {
    if (cells.has(point)) continue
    const orbit = orbitOf(point, generators)
    const pairings = orbit.flatMap((other) => pairUp(point, other, generators) ?? [])
    for (const member of orbit) {
      cells.set(
        member,
        pairings.map((partners) => partners.get(member) ?? member).sort((a, b) => a - b),
      )
    }
  }
  return [...cells].flatMap(([point, cell]) => (cell[0] === point ? [cell] : []))
}

/** Moves two points side by side, and gives up if the first ever returns somewhere without the second. */
function pairUp(
  first: number,
  second: number,
  generators: readonly Permutation[],
): Map<number, number> | undefined {
  const partners = new Map([[first, second]])
  for (const [point, partner] of partners) {
    for (const generator of generators) {
      if (!partners.has(generator[point])) partners.set(generator[point], generator[partner])
      else if (partners.get(generator[point]) !== generator[partner]) return undefined
    }
  }
  return partners
}
