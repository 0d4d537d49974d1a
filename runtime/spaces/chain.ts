// A stabiliser chain numbers the elements of a group. Each element is one product
//
//   cosets₀[d₀] ∘ cosets₁[d₁] ∘ ... ∘ cosetsₖ[dₖ]
//
// and its index is d₀ d₁ ... dₖ, read as a number in mixed radix. The later levels leave a level's cell
// where it is, so where an element sends the first cell gives d₀. Undo that coset, and the next cell
// gives d₁, and so on. This is sifting, and it needs only one point of each cell: the base.
import { identity, invert, type Permutation } from '../permutation.ts'
import type { Level } from '../types.ts'

export type Chain = readonly Level[]

export function orderOf(chain: Chain): number {
  return chain.reduce((order, { cosets }) => order * cosets.length, 1)
}

export function indexOf(chain: Chain, digits: number[]): number {
  let index = 0
  for (let level = 0; level < digits.length; level++)
    index = index * chain[level].cosets.length + digits[level]
  return index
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

/** The same for an element that is known by its digits. A digit of 0 moves nothing. */
export function imagesByDigits(
  chain: Chain,
  digits: number[],
  points: Uint8Array,
  into: Uint8Array,
): Uint8Array {
  const { length } = points
  for (let at = 0; at < length; at++) into[at] = points[at]
  for (let level = chain.length - 1; level >= 0; level--) {
    const coset = chain[level].cosets[digits[level]]
    for (let at = 0; digits[level] > 0 && at < length; at++) into[at] = coset[into[at]]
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

/** What sifting looks up. The C reader is compiled with the same. */
export function tabulateSifting(chain: Chain) {
  const base = baseOf(chain)
  return {
    base,
    /** For each level, and each place that its cell can be sent to: the digit. */
    digits: chain.map(({ cell, cosets }) => {
      const digits = new Uint8Array(cosets[0].length)
      for (const [digit, coset] of cosets.entries()) for (const point of cell) digits[coset[point]] = digit
      return digits
    }),
    /** The inverse of each coset, level after level. */
    inverses: chain.flatMap(({ cosets }) => cosets.map(invert)),
    /** For each level, where its cell's point stands in the base. */
    slots: Uint8Array.from(chain, ({ cell }) => base.indexOf(cell[0])),
    disturbed: disturbedSlots(chain, base),
  }
}

export function createSifter(chain: Chain): Sifter {
  const { base, slots, disturbed, ...tables } = tabulateSifting(chain)
  const [levels, width] = [chain.length, base.length]
  const [digits, undo] = [inRowsOf256(tables.digits), inRowsOf256(tables.inverses)]
  const radices = Uint8Array.from(chain, ({ cosets }) => cosets.length)
  const updates = Uint8Array.from(disturbed.flat())
  const updateCounts = Uint8Array.from(disturbed, (list) => list.length)
  const rest = new Uint8Array(width)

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

function inRowsOf256(rows: Uint8Array[]): Uint8Array {
  const table = new Uint8Array(rows.length << 8)
  for (const [row, entries] of rows.entries()) table.set(entries, row << 8)
  return table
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
