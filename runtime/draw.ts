// Draws distinct indexes from a range of depths, uniformly. Where the depths are common, guessing finds
// them at once. Where they are rare, or guessing has cost as much, it visits the states up to them.
// Neither choice looks at how many are wanted, so a longer draw begins with the shorter one.
import type { Engine } from './engine.ts'
import type { Random } from './random.ts'
import { NOWHERE, newCursor } from './spaces/space.ts'
import { countsFromSolved } from './table/format.ts'
import { brokenTable } from './walk.ts'

export interface Depths {
  least: number
  most: number
  /** How many states lie at these depths. */
  states: number
}

export function* drawIndexes(
  engine: Engine,
  depths: Depths,
  count: number,
  random: Random,
): Generator<number> {
  const { table, space, walker } = engine
  const { puzzle, depthCounts } = table
  const size = space.sectionSize
  const visitSteps = depthCounts.slice(0, depths.most).reduce((sum, n) => sum + n, 0) * puzzle.moves.length
  const stepsPerGuess = 1 + depthCounts.reduce((sum, n, depth) => sum + n * depth, 0) / size
  const budget = visitSteps / stepsPerGuess
  const taken = createMap(count)
  let missing = count

  if (4 * (size / depths.states) <= budget) {
    for (let guesses = 0; missing && guesses <= budget; guesses++) {
      const index = random(size)
      const depth = walker.walk(index)
      if (depth < depths.least || depth > depths.most || taken.get(index) !== undefined) continue
      taken.set(index, 0)
      missing--
      yield index
    }
  }
  if (!missing) return
  for (const index of drawByVisit(engine, depths, count, random)) {
    if (taken.get(index) === undefined && missing-- > 0) yield index
  }
}

/** Numbers the states in the order they are met, and draws numbers by a partial shuffle. */
function drawByVisit(engine: Engine, depths: Depths, count: number, random: Random): Float64Array {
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
    indexes[slot] = index
    if (!--count) return indexes
  }
  throw brokenTable()
}

/** The first moves form a tree with the solved state at its root. This climbs it depth first. */
function* indexesAt(
  { table, space, walker, locate }: Engine,
  { least, most, states }: Depths,
): Generator<number> {
  const { puzzle, depthCounts, hardest } = table
  const root = space.goal(0)
  if (least === 0) yield root
  // The rarest depth is often the last one, and then the table may list all of it.
  if (least > 0 && least === depthCounts.length - 1 && hardest.length === states) {
    const { solved } = space.alphabet
    const start = space.alphabet.spell(solved)
    return yield* hardest.map((state) => (countsFromSolved(table) ? locate(start, state) : locate(state)))
  }
  const branch = Array.from({ length: most + 1 }, newCursor)
  const nextMove = new Uint8Array(most)
  space.seek(root, branch[0])
  for (let depth = 0; depth >= 0 && most > 0; ) {
    if (nextMove[depth] === puzzle.moves.length) {
      nextMove[depth--] = 0
      continue
    }
    const move = nextMove[depth]++
    const child = space.backward(branch[depth], move, branch[depth + 1])
    if (child === NOWHERE || child === root || walker.firstMove(child) !== move) continue
    if (depth + 1 >= least) yield child
    if (depth + 1 < most) depth++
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
