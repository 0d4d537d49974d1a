// Draws distinct indexes from a range of depths, uniformly. Where the depths are common, guessing finds
// them at once. Where they are rare, or guessing has cost as much, it visits the states up to them.
// Neither choice looks at how many are wanted, so a longer draw begins with the shorter one.
import type { Engine } from './engine.ts'
import type { Walker } from './layouts/layout.ts'
import { brokenTable } from './layouts/walk.ts'
import type { Random } from './random.ts'
import { type IndexedSpace, NOWHERE, newCursor } from './spaces/space.ts'
import { readCode, writeCode } from './table/format.ts'

type Whole = Engine & { walker: Walker; space: IndexedSpace }

/** About what one number costs in a Set, with the tables that it has outgrown. */
const SET_ENTRY_BITS = 1000

export interface Depths {
  least: number
  most: number
  /** How many states lie at these depths. */
  states: number
}

export function drawIndexes(engine: Whole, depths: Depths, count: number, random: Random): number[] {
  const drawn = new Array<number>(count)
  const isNew = createSieve(count, engine.space.sectionSize)
  let found = 0
  for (let guesses = guessesWorthMaking(engine, depths); found < count && guesses > 0; guesses--) {
    const index = random(engine.space.sectionSize)
    const depth = engine.walker.walk(index)
    if (depth >= depths.least && depth <= depths.most && isNew(index)) drawn[found++] = index
  }
  if (found === count) return drawn
  for (const index of drawByVisit(engine, depths, count, random)) {
    if (found < count && isNew(index)) drawn[found++] = index
  }
  if (found < count) throw brokenTable()
  return drawn
}

/** As many as cost what a visit does, or none if so many are unlikely to find a state. */
function guessesWorthMaking({ table, space }: Whole, { most, states }: Depths): number {
  const { puzzle, depthCounts } = table
  let [visited, steps] = [0, 0]
  for (let depth = 0; depth < depthCounts.length; depth++) {
    if (depth < most) visited += depthCounts[depth]
    steps += depthCounts[depth] * depth
  }
  const guesses = (visited * puzzle.moves.length) / (1 + steps / space.sectionSize)
  return 4 * (space.sectionSize / states) <= guesses ? Math.floor(guesses) + 1 : 0
}

/** Numbers the states in the order they are met, and draws numbers by a partial shuffle. */
function drawByVisit(engine: Whole, depths: Depths, count: number, random: Random): Float64Array {
  const [slots, swapped] = [createMap(count), createMap(count)]
  for (let slot = 0; slot < count; slot++) {
    const pick = slot + random(depths.states - slot)
    slots.set(swapped.get(pick) ?? pick, slot)
    swapped.set(pick, swapped.get(slot) ?? slot)
  }
  const indexes = new Float64Array(count)
  let met = 0
  for (const index of indexesAt(engine, depths)) {
    const slot = slots.get(met++)
    if (slot === undefined) continue
    if (index === NOWHERE) break
    indexes[slot] = index
    if (!--count) return indexes
  }
  throw brokenTable()
}

/** The first moves form a tree with the solved state at its root. This climbs it depth first. */
function* indexesAt(
  { table, space, walker, ask }: Whole,
  { least, most, states }: Depths,
): Generator<number> {
  const { puzzle, depthCounts, hardest } = table
  const root = [...space.goals()][0]
  if (least === 0) yield root
  // The rarest depth is often the last one, and then the table may list all of it.
  if (least > 0 && least === depthCounts.length - 1 && hardest.length === states) {
    const { solved } = space.alphabet
    const start = space.alphabet.spell(solved)
    return yield* hardest.map((state) => (space.countsFromSolved ? ask(start, state) : ask(state)) as number)
  }
  const branch = Array.from({ length: most + 1 }, newCursor)
  const nextMove = new Uint8Array(most)
  space.seek(root, branch[0])
  for (let depth = 0, climbed = 0; depth >= 0 && most > 0; ) {
    if (nextMove[depth] === puzzle.moves.length) {
      nextMove[depth--] = 0
      continue
    }
    const move = nextMove[depth]++
    const child = space.backward(branch[depth], move, branch[depth + 1])
    if (child === NOWHERE || child === root || walker.firstMove(child) !== move) continue
    // With a wrong chain, branches could meet again without end.
    if (++climbed >= space.sectionSize) throw brokenTable()
    if (depth + 1 >= least) yield child
    if (depth + 1 < most) depth++
  }
}

/** Says of each index whether it comes for the first time. A bit for each is smallest where many come. */
function createSieve(count: number, size: number): (index: number) => boolean {
  if (count * SET_ENTRY_BITS < size) {
    const seen = new Set<number>()
    return (index) => seen.size < seen.add(index).size
  }
  const seen = new Uint8Array(Math.ceil(size / 8))
  return (index) => {
    if (readCode(seen, 1, index)) return false
    writeCode(seen, 1, index, 1)
    return true
  }
}

/** Whole numbers by whole numbers. Ten million in a Map would take a gigabyte of the heap. */
function createMap(capacity: number) {
  const length = Math.ceil(1.5 * capacity) + 1
  const keys = new Float64Array(length).fill(-1)
  const values = new Float64Array(length)
  const find = (key: number) => {
    let at = (Math.imul(key, 0x9e3779b1) >>> 0) % length
    while (keys[at] !== key && keys[at] >= 0) at = (at + 1) % length
    return at
  }
  return {
    get(key: number): number | undefined {
      const at = find(key)
      return keys[at] < 0 ? undefined : values[at]
    },
    set(key: number, value: number): void {
      const at = find(key)
      keys[at] = key
      values[at] = value
    },
  }
}
