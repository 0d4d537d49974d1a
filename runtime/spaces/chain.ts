// A stabiliser chain numbers the elements of a group. Each element is one product
//
//   cosets₀[d₀] ∘ cosets₁[d₁] ∘ ... ∘ cosetsₖ[dₖ]
//
// and its index is d₀ d₁ ... dₖ, read as a number in mixed radix. The later levels leave a level's cell
// where it is, so where an element sends the first cell gives d₀. Undo that coset, and the next cell
// gives d₁, and so on. This is sifting, and it needs only one point of each cell: the base.
import { areEqual, compose, identity, invert, type Permutation } from '../permutation.ts'
import type { Look } from '../text/alphabet.ts'
import type { Level } from '../types.ts'

export type Chain = readonly Level[]

export function orderOf(chain: Chain): number {
  return chain.reduce((order, { cosets }) => order * cosets.length, 1)
}

export function baseOf(chain: Chain): Uint8Array {
  return Uint8Array.from(new Set(chain.map(({ cell }) => cell[0])))
}

/** Where the element with this index sends `points`. */
export function imagesOf(
  chain: Chain,
  index: number,
  points: Uint8Array,
  into: Uint8Array = points.slice(),
): Uint8Array {
  const { length } = points
  for (let at = 0; at < length; at++) into[at] = points[at]
  for (let level = chain.length - 1; index > 0 && level >= 0; level--) {
    const { cosets } = chain[level]
    const rest = Math.floor(index / cosets.length)
    const coset = cosets[index - rest * cosets.length]
    for (let at = 0; at < length; at++) into[at] = coset[into[at]]
    index = rest
  }
  return into
}

export function elementOf(chain: Chain, index: number, points: number): Permutation {
  const element = identity(points)
  return imagesOf(chain, index, element, element)
}

/** A solver freezes its table, and frozen arrays are several times slower to read. */
export function thawed(chain: Chain = []): Chain {
  return chain.map(({ cell, cosets }) => ({ cell: [...cell], cosets: cosets.map((coset) => [...coset]) }))
}

/** Takes an element by the images of the base, and returns the index of `names` ∘ that element. */
export type Sifter = (names: Uint8Array, images: Uint8Array, renamed: Uint8Array) => number

export function createSifter(chain: Chain): Sifter {
  const base = baseOf(chain)
  const [levels, width] = [chain.length, base.length]
  // Tables have a row of 256 for each level, or for each coset.
  const digits = new Uint8Array(levels << 8)
  const undo = new Uint8Array(chain.reduce((rows, { cosets }) => rows + cosets.length, 0) << 8)
  const slots = Uint8Array.from(chain, ({ cell }) => base.indexOf(cell[0]))
  const radices = Uint8Array.from(chain, ({ cosets }) => cosets.length)
  const disturbed = disturbedSlots(chain, base)
  const updates = Uint8Array.from(disturbed.flat())
  const updateCounts = Uint8Array.from(disturbed, (list) => list.length)
  const rest = new Uint8Array(width)
  let rows = 0
  chain.forEach(({ cell, cosets }, level) => {
    cosets.forEach((coset, digit) => {
      for (const point of cell) digits[(level << 8) | coset[point]] = digit
      undo.set(invert(coset), rows++ << 8)
    })
  })

  return (names, images, renamed) => {
    for (let slot = 0; slot < width; slot++) rest[slot] = renamed[slot] = names[images[slot]]
    let index = 0
    for (let level = 0, firstRow = 0, update = 0; level < levels; level++) {
      const digit = digits[(level << 8) | rest[slots[level]]]
      const row = (firstRow + digit) << 8
      for (const end = update + updateCounts[level]; update < end; update++) {
        rest[updates[update]] = undo[row | rest[updates[update]]]
      }
      index = index * radices[level] + digit
      firstRow += radices[level]
    }
    return index
  }
}

/** For each level, the base points that a later level reads and whose images its cosets can change. */
function disturbedSlots(chain: Chain, base: Uint8Array): number[][] {
  const disturbed: number[][] = []
  const imagesBySlot = new Map<number, Set<number>>()
  for (const { cell, cosets } of [...chain].reverse()) {
    const isMoved = (point: number) => cosets.some((coset) => coset[point] !== point)
    disturbed.unshift(
      [...imagesBySlot].filter(([, images]) => [...images].some(isMoved)).map(([slot]) => slot),
    )
    const slot = base.indexOf(cell[0])
    if (!imagesBySlot.has(slot)) imagesBySlot.set(slot, new Set([cell[0]]))
    for (const images of imagesBySlot.values()) {
      for (const point of [...images]) for (const coset of cosets) images.add(coset[point])
    }
  }
  return disturbed
}

/** Lists the indexes of up to `most` elements that turn one state into another. */
export type Matcher = (from: Look, to: Look, most: number) => number[]

/** Goes down the chain, and keeps the cosets that bring the right colours to each level's cell. */
export function createMatcher(chain: Chain, points: number, onStep?: () => void): Matcher {
  const levels = chain.map(({ cell, cosets }) => ({
    cell: Uint8Array.from(cell),
    cosets: cosets.map((coset) => Uint8Array.from(coset)),
    moved: new Uint8Array(points),
  }))

  /** Equal for the same colours in any order. Two sums of cubes seldom agree, and then only cost a detour. */
  const coloursAt = (state: Look, coset: Permutation, cell: Uint8Array): number => {
    let sum = 0
    for (let at = 0; at < cell.length; at++) {
      const colour = state[coset[cell[at]]]
      sum = (sum + colour * colour * colour) | 0
    }
    return sum
  }

  function descend(state: Look, to: Look, level: number, index: number, found: number[], most: number): void {
    onStep?.()
    if (level === levels.length) {
      if (areEqual(state, to)) found.push(index)
      return
    }
    const { cell, cosets, moved } = levels[level]
    const wanted = coloursAt(to, cosets[0], cell)
    for (let digit = 0; digit < cosets.length && found.length < most; digit++) {
      if (coloursAt(state, cosets[digit], cell) !== wanted) continue
      const next = digit ? compose(state, cosets[digit], moved) : state
      descend(next, to, level + 1, index * cosets.length + digit, found, most)
    }
  }

  return (from, to, most) => {
    const found: number[] = []
    descend(from, to, 0, 0, found, most)
    return found
  }
}
