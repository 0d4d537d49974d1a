// Draws distinct indexes from a range of depths, uniformly. Where the depths are common, guessing finds
// them at once. Where they are rare, or guessing has cost as much, it visits the states up to them.
// A large table lists its rare deep depths, and then needs neither.
// Nothing here knows how many are wanted, so a longer draw begins with the shorter one.

import { UNREACHABLE, type Walker } from '../layouts/layout.ts'
import type { Random } from '../random.ts'
import { listRoom, MAX_UNLISTED, placeOf, RARITY } from '../table/deep.ts'
import { readCode, writeCode } from '../table/format.ts'
import { readNumber, widthBelow } from '../table/numbers.ts'
import type { Table } from '../types.ts'
import { createGauge } from './gauge.ts'
import { type Depths, indexesAt, statesBefore, sumsOf, type Walkable } from './visit.ts'

/** About what one number costs in a Set, with the tables that it has outgrown. */
const SET_ENTRY_BITS = 1000

/** Works only when it is asked for the next index. It ends early only if the table is wrong. */
export function drawIndexes(walkable: Walkable, depths: Depths, random: Random): Iterator<number> {
  const { table, walker } = walkable
  const { size } = walker.space
  // A table in pages reads its list when it is asked for it, so ask only where the depths can be in it.
  const deep = listRoom(size) && placeOf(table, depths.least, listRoom(size)) >= 0 && table.deep
  const start = deep ? placeOf(table, depths.least, deep.length / widthBelow(size)) : -1
  return deep && start >= 0
    ? drawListed(walker, deep, start, depths, random)
    : drawUnlisted(walkable, depths, random)
}

function* drawListed(
  walker: Walker,
  deep: Uint8Array,
  start: number,
  { least, most, states }: Depths,
  random: Random,
): Generator<number> {
  const { size, sectionSize } = walker.space
  const width = widthBelow(size)
  const isNew = createSieve(sectionSize)
  for (const place of dealt(new Array(states).keys(), new Uint32Array(states), random)) {
    const index = readNumber(deep, (start + place) * width, width)
    // A checksum cannot vouch for what a file says, but a walk can.
    const depth = index < sectionSize ? walker.walk(index) : UNREACHABLE
    if (depth < least || depth > most || !isNew(index)) return
    yield index
  }
}

function* drawUnlisted(walkable: Walkable, depths: Depths, random: Random): Generator<number> {
  const { table, walker } = walkable
  const { sectionSize } = walker.space
  const isNew = createSieve(sectionSize)
  const gauge = isWorthGauging(table, walker, depths) ? createGauge(walker) : undefined
  const depthOf = gauge ?? walker.walk
  for (let guesses = guessesWorthMaking(table, walker, depths); guesses > 0; guesses--) {
    const index = random(sectionSize)
    const depth = depthOf(index)
    if (depth >= depths.least && depth <= depths.most && isNew(index)) yield index
  }
  const visited = indexesAt(walkable, depths, gauge)
  const deck = new (sectionSize > 2 ** 32 ? Float64Array : Uint32Array)(depths.states)
  for (const index of dealt(visited, deck, random)) if (isNew(index)) yield index
}

/** Whether the depths are rare and deep, in a table that is too small to list them. */
function isWorthGauging(table: Table, { space }: Walker, { least, states }: Depths): boolean {
  const { sectionSize } = space
  const isRare = states * RARITY < sectionSize
  return isRare && sectionSize <= MAX_UNLISTED && 2 * statesBefore(table, least) > sectionSize
}

/** As many as cost what a visit does, or none if so many are unlikely to find a state. */
function guessesWorthMaking(table: Table, { space }: Walker, { most, states }: Depths): number {
  const steps = sumsOf(table.depthCounts).moves
  const guesses = (statesBefore(table, most) * table.puzzle.moves.length) / (1 + steps / space.sectionSize)
  return 4 * (space.sectionSize / states) <= guesses ? Math.floor(guesses) + 1 : 0
}

/** Fisher and Yates's shuffle, which fills the deck from `indexes` no further than it has picked. */
function* dealt(
  indexes: Iterator<number>,
  deck: Uint32Array | Float64Array,
  random: Random,
): Generator<number> {
  const { length } = deck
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
