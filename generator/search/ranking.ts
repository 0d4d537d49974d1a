// The arrangement space's dictionary, read a byte at a time and for a batch of states.
import type { Dictionary } from '../../runtime/spaces/arrangement.ts'
import { NOWHERE } from '../../runtime/spaces/space.ts'
import { type Batch, digitIn, type Field, type Packing } from './packing.ts'
import { BATCH, newRanks, type Ranks } from './stepper.ts'

/** Each works on a batch's first `count` slots. */
export interface Ranking {
  unrank(count: number): void
  rankMoved(count: number): void
}

export function rankingByBytes(tables: ByteTables, { ranks, states, moved, neighbours }: Batch): Ranking {
  return { unrank: createUnranker(tables, ranks, states), rankMoved: createRanker(tables, moved, neighbours) }
}

function createRanker({ before, next }: ByteTables, states: Int32Array, ranks: Ranks) {
  const rows = new Int32Array(BATCH)
  return (count: number): void => {
    for (let column = 0; column < states.length; column += BATCH) {
      for (let slot = 0; slot < count; slot++) {
        const word = states[column | slot]
        const first = (column ? rows[slot] : 0) | (word >>> 24)
        const second = next[first] | ((word >> 16) & 255)
        const third = next[second] | ((word >> 8) & 255)
        const fourth = next[third] | (word & 255)
        rows[slot] = next[fourth]
        ranks[slot] =
          (column ? ranks[slot] : 0) + (before[first] + before[second]) + (before[third] + before[fourth])
      }
    }
  }
}

function createUnranker(
  { before, after, next, guesses, scales }: ByteTables,
  ranks: Ranks,
  states: Int32Array,
) {
  const rows = new Int32Array(BATCH)
  const rests = ranks.slice()
  return (count: number): void => {
    rows.fill(0)
    rests.set(ranks)
    for (let byte = 0; byte < (4 * states.length) / BATCH; byte++) {
      const column = (byte >> 2) * BATCH
      for (let slot = 0; slot < count; slot++) {
        const row = rows[slot]
        const rest = rests[slot]
        let entry = row | guesses[row | (rest * scales[row >> 8])]
        while (after[entry] <= rest) entry++
        states[column | slot] = (states[column | slot] << 8) | (entry & 255)
        rests[slot] = rest - before[entry]
        rows[slot] = next[entry]
      }
    }
  }
}

/** A row of 256 entries for each byte and each node at which it can be met. Row 0 is the first byte's. */
export interface ByteTables {
  /** By the byte's value: its ranks run from `before` up to `after`. */
  readonly before: Ranks
  readonly after: Ranks
  /** Where the next byte's row starts. */
  readonly next: Int32Array
  /** By a rank times its row's scale: a value that is not past the one sought, and seldom before it. */
  readonly guesses: Uint8Array
  readonly scales: Float64Array
}

export function tabulateBytes({ bytes }: Packing, dictionary: Dictionary): ByteTables {
  const rows = [{ byte: 0, node: dictionary.root, size: dictionary.size }]
  const rowNumbers = new Map<number, number>()
  const entries: { at: number; start: number; end: number; row: number }[] = []
  for (const [row, { byte, node, size }] of rows.entries()) {
    const readings = byte < bytes.length ? readByte(node, bytes[byte], dictionary) : []
    readings.forEach(({ value, start, node }, at) => {
      const end = readings[at + 1]?.start ?? size
      const key = node * bytes.length + byte
      if (!rowNumbers.has(key))
        rowNumbers.set(key, rows.push({ byte: byte + 1, node, size: end - start }) - 1)
      entries.push({ at: (row << 8) | value, start, end, row: rowNumbers.get(key) ?? 0 })
    })
  }

  const length = rows.length << 8
  const [before, after] = [newRanks(dictionary.size, length), newRanks(dictionary.size, length)]
  const [next, guesses] = [new Int32Array(length), new Uint8Array(length)]
  const scales = Float64Array.from(rows, ({ size }) => 256 / size)
  // Backwards, so that a guess which two entries share goes to the earlier.
  for (const { at, start, end, row } of entries.reverse()) {
    before[at] = start
    after[at] = end
    next[at] = row << 8
    const guessOf = (rank: number) => (at & ~255) | (rank * scales[at >> 8])
    guesses.fill(at & 255, guessOf(start), guessOf(end - 1) + 1)
  }
  return { before, after, next, guesses, scales }
}

/** Each value that the byte can have at this node, with its first rank and the node that follows. */
function readByte(first: number, fields: Field[], { width, before, next }: Dictionary) {
  const readings: { value: number; start: number; node: number }[] = []
  const used = fields.reduce((bits, { shift, mask }) => bits | (mask << (shift % 8)), 0)
  for (let value = 0; value < 256; value++) {
    let [start, node] = [0, value & ~used ? NOWHERE : first]
    for (let at = 0; at < fields.length && node !== NOWHERE; at++) {
      const entry = node * width + fields[at].colours[digitIn(value, fields[at])]
      start += before[entry]
      node = next[entry] ?? NOWHERE
    }
    if (node !== NOWHERE) readings.push({ value, start, node })
  }
  return readings
}
