/** Sends point `x` to `permutation[x]`. Points count from 0, and there are at most 255. */
export type Permutation = Uint8Array

export function identity(points: number): Permutation {
  const permutation = new Uint8Array(points)
  for (let point = 0; point < points; point++) permutation[point] = point
  return permutation
}

export function invert(permutation: ArrayLike<number>): Permutation {
  const inverse = new Uint8Array(permutation.length)
  for (let point = 0; point < inverse.length; point++) inverse[permutation[point]] = point
  return inverse
}

/** `outer[inner[x]]` for each x. A state composed with a move is the state after that move. */
export function compose(
  outer: ArrayLike<number>,
  inner: ArrayLike<number>,
  into: Uint8Array = new Uint8Array(inner.length),
): Uint8Array {
  for (let point = 0; point < inner.length; point++) into[point] = outer[inner[point]]
  return into
}

/** The same, and then a swap of two points. */
export function swapped(permutation: Permutation, first: number, second: number): Permutation {
  return permutation.map((point) => (point === first ? second : point === second ? first : point))
}

export function areEqual(first: ArrayLike<number>, second: ArrayLike<number>): boolean {
  for (let point = 0; point < first.length; point++) if (first[point] !== second[point]) return false
  return true
}

/** The points that `start` can be sent to, in the order they are found. */
export function orbitOf(start: number, generators: readonly ArrayLike<number>[]): number[] {
  const orbit = new Set([start])
  for (const point of orbit) for (const generator of generators) orbit.add(generator[point])
  return [...orbit]
}
