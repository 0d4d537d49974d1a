// A small table lists no rare depths, and the climb to a deep one would try every move on nearly every
// state. It is cheaper to measure each state once: its depth is one more than its parent's.

import { brokenTable } from '../error.ts'
import type { Walker } from '../layouts/layout.ts'

/** Returns the depth of an index, or UNREACHABLE. */
export type Gauge = (index: number) => number

const UNKNOWN = 0
/** What is added to a depth, so that neither 0 nor UNREACHABLE is stored as UNKNOWN. */
const BIAS = 2

/** Like a walk, but it stops at the first index that an earlier one has passed. */
export function createGauge({ space, trail, firstMove, parentOf, walk }: Walker): Gauge {
  const known = new Uint16Array(space.sectionSize)
  const passed = new Int32Array(trail.length)
  return (index) => {
    let steps = 0
    while (known[index] === UNKNOWN) {
      const move = firstMove(index)
      if (move < 0) known[index] = walk(index) + BIAS
      else {
        if (steps === passed.length) throw brokenTable()
        passed[steps++] = index
        index = parentOf(index, move)
      }
    }
    let depth = known[index] - BIAS
    if (steps && !(depth >= 0)) throw brokenTable()
    while (steps) known[passed[--steps]] = ++depth + BIAS
    return depth
  }
}

/** The indexes from `least` to `most` moves deep, and all that their answers lead through. */
export function branchesTo(walker: Walker, gauge: Gauge, least: number, most: number): Set<number> {
  const { space, firstMove, parentOf } = walker
  const branches = new Set<number>()
  for (let tip = 0; tip < space.sectionSize; tip++) {
    let depth = gauge(tip)
    if (depth < least || depth > most) continue
    for (let index = tip; depth > 0 && !branches.has(index); depth--) {
      branches.add(index)
      index = parentOf(index, firstMove(index))
    }
  }
  return branches
}
