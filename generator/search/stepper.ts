// What the batch kernel asks of a puzzle: the neighbours of a thousand states at a time. Each loop is then
// short and plain, and its lookups do not wait for each other.

/** How many states a batch holds, each in a slot. */
export const BATCH = 1024

export type Ranks = Int32Array | Float64Array

/** For numbers up to `size`. Integers are quicker wherever they suffice. */
export function newRanks(size: number, length = BATCH): Ranks {
  return size < 2 ** 31 ? new Int32Array(length) : new Float64Array(length)
}

/** It knows a state by its rank. That is its index, unless another order keeps blocks together. */
export interface Stepper {
  /** By slot, lowest first. */
  readonly ranks: Ranks
  readonly neighbours: Ranks
  /** Takes up the first `count` ranks. */
  load(count: number): void
  /** Finds where a step takes each. A step is a move, or the number of moves more to undo it. */
  take(step: number, count: number): void
  /** Brings these slots' states to the front, and forgets the rest. */
  keep(slots: Int32Array, count: number): void
  readonly order?: { indexOf(rank: number): number; rankOf(index: number): number } | undefined
}

/** What `keep` does to each array of a stepper, from `start` on. */
export function keepSlots(values: Ranks, slots: Int32Array, count: number, start = 0): void {
  for (let slot = 0; slot < count; slot++) values[start | slot] = values[start | slots[slot]]
}
