// Draws distinct indexes from a range of depths, uniformly. Where the depths are common, guessing finds
// them at once. Where they are rare, or guessing has cost as much, it visits the states up to them.
// Nothing here knows how many are wanted, so a longer draw begins with the shorter one.
import { createGauge } from './gauge.ts'
import type { Walker } from './layouts/layout.ts'
import type { Random } from './random.ts'
import { MAX_UNLISTED, RARITY } from './rare.ts'
import { readCode, writeCode } from './table/format.ts'
import type { Table } from './types.ts'
import { type Depths, indexesAt, statesBefore, type Whole } from './visit.ts'

/** About what one number costs in a Set, with the tables that it has outgrown. */
const SET_ENTRY_BITS = 1000

/** Works only when it is asked for the next index. It ends early only if the table is wrong. */
export function* drawIndexes(whole: Whole, depths: Depths, random: Random): Generator<number> {
  const { table, walker } = whole
  const { sectionSize } = walker.space
  const isNew = createSieve(sectionSize)
  const gauge = isWorthGauging(table, walker, depths) ? createGauge(walker) : undefined
  const depthOf = gauge ?? walker.walk
  for (let guesses = guessesWorthMaking(table, walker, depths); guesses > 0; guesses--) {
    const index = random(sectionSize)
    const depth = depthOf(index)
    if (depth >= depths.least && depth <= depths.most && isNew(index)) yield index
  }
  const visited = indexesAt(whole, depths, gauge)
  for (const index of shuffled(visited, depths.states, random)) if (isNew(index)) yield index
}

/** Whether the depths are rare and deep, in a table that is too small to list them. */
function isWorthGauging(table: Table, { space }: Walker, { least, states }: Depths): boolean {
  const { sectionSize } = space
  const isDeep = 2 * statesBefore(table, least) > sectionSize
  return isDeep && states * RARITY < sectionSize && sectionSize <= MAX_UNLISTED
}

/** As many as cost what a visit does, or none if so many are unlikely to find a state. */
function guessesWorthMaking(table: Table, { space }: Walker, { most, states }: Depths): number {
  const steps = table.depthCounts.reduce((sum, count, depth) => sum + count * depth, 0)
  const guesses = (statesBefore(table, most) * table.puzzle.moves.length) / (1 + steps / space.sectionSize)
  return 4 * (space.sectionSize / states) <= guesses ? Math.floor(guesses) + 1 : 0
}

/** Fisher and Yates's shuffle, which reads no further into `indexes` than it has picked. */
function* shuffled(indexes: Iterator<number>, length: number, random: Random): Generator<number> {
  const deck = new Float64Array(length)
  for (let slot = 0, read = 0; slot < length; slot++) {
    const pick = slot + random(length - slot)
    while (read <= pick) {
      const { done, value } = indexes.next()
      if (done) return
      deck[read++] = value
    }
    yield deck[pick]
    deck[pick] = deck[slot]
  }
}

/** Says of each index whether it comes for the first time. Once many have come, a bit for each is smaller. */
function createSieve(size: number): (index: number) => boolean {
  const few = new Set<number>()
  let many: Uint8Array | undefined
  return (index) => {
    if (!many) {
      if (few.size * SET_ENTRY_BITS < size) return few.size < few.add(index).size
      many = new Uint8Array(Math.ceil(size / 8))
      for (const seen of few) writeCode(many, 1, seen, 1)
      few.clear()
    }
    if (readCode(many, 1, index)) return false
    writeCode(many, 1, index, 1)
    return true
  }
}
