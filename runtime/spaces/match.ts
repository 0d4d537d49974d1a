// Where colours repeat, two states do not spell out the element that turns one into the other, so it is
// looked for down the chain. A coset is worth following if it brings the right colours to the level's cell,
// and to each point that it settles: one that no later level moves.
import { identity, type Permutation } from '../permutation.ts'
import type { Look } from '../text/alphabet.ts'
import type { Chain } from './chain.ts'

/** Lists up to `most` elements that turn one state into another, each as a digit for every level. */
export type Matcher = (from: Look, to: Look, most: number) => number[][]

/** For each point, the last level that moves it, or -1. */
export function settlingLevels(chain: Chain, points: number): number[] {
  return Array.from({ length: points }, (_, point) =>
    chain.findLastIndex(({ cosets }) => cosets.some((coset) => coset[point] !== point)),
  )
}

export function createMatcher(chain: Chain, points: number, onStep?: () => void): Matcher {
  const settling = settlingLevels(chain, points)
  const settledBy = (level: number) =>
    Uint8Array.from(settling.keys()).filter((point) => settling[point] === level)
  const fixed = settledBy(-1)
  const levels = chain.map(({ cell, cosets }, level) => ({
    cell: Uint8Array.from(cell),
    cosets: cosets.map((coset) => Uint8Array.from(coset)),
    settled: settledBy(level),
    open: Uint8Array.from(settling.keys()).filter((point) => settling[point] > level),
    moved: new Uint8Array(points),
  }))
  const unmoved = identity(points)
  const digits = chain.map(() => 0)

  /** Equal for the same colours in any order. Two sums of cubes seldom agree, and then only cost a detour. */
  const coloursAt = (state: Look, coset: Permutation, cell: Uint8Array): number => {
    let sum = 0
    for (let at = 0; at < cell.length; at++) {
      const colour = state[coset[cell[at]]]
      sum = (sum + colour * colour * colour) | 0
    }
    return sum
  }

  const settles = (state: Look, coset: Permutation, settled: Uint8Array, to: Look): boolean => {
    for (let at = 0; at < settled.length; at++)
      if (state[coset[settled[at]]] !== to[settled[at]]) return false
    return true
  }

  function descend(state: Look, to: Look, level: number, found: number[][], most: number): void {
    onStep?.()
    if (level === levels.length) {
      found.push(digits.slice())
      return
    }
    const { cell, cosets, settled, open, moved } = levels[level]
    const wanted = coloursAt(to, cosets[0], cell)
    for (let digit = 0; digit < cosets.length && found.length < most; digit++) {
      const coset = cosets[digit]
      if (coloursAt(state, coset, cell) !== wanted || !settles(state, coset, settled, to)) continue
      digits[level] = digit
      // Later levels look at no point that is settled.
      for (let at = 0; digit > 0 && at < open.length; at++) moved[open[at]] = state[coset[open[at]]]
      descend(digit ? moved : state, to, level + 1, found, most)
    }
  }

  return (from, to, most) => {
    const found: number[][] = []
    if (settles(from, unmoved, fixed, to)) descend(from, to, 0, found, most)
    return found
  }
}
