// The arrangement space's dictionary, read a syllable at a time and for a batch of states.
import type { Dictionary } from '../../runtime/spaces/arrangement.ts'
import { NOWHERE } from '../../runtime/spaces/space.ts'
import { BATCH, type Packing, type Syllable } from './packing.ts'

export interface Ranker {
  rank(states: Int32Array, count: number, indexes: Float64Array): void
  unrank(indexes: Float64Array, count: number, states: Int32Array): void
}

/** One value of a syllable, read at one node. */
interface Entry {
  value: number
  before: number
  node: number
}

/** A syllable's entries. A row is one of the nodes at which the syllable can be met. */
interface Page {
  readonly column: number
  readonly shift: number
  readonly bits: number
  /** For ranking, at `row << bits | value`: the entry's number. */
  readonly entries: Int32Array
  /** For unranking, at `row << bits | guess`: an entry that is not past the one sought, and seldom before it. */
  readonly guesses: Int32Array
  /** By row: what turns a rank into a guess. */
  readonly scales: Float64Array
  /** The rest is by entry. Its ranks run from `before` up to `after`. */
  readonly before: Float64Array
  readonly after: Float64Array
  readonly values: Int32Array
  readonly nextRows: Int32Array
}

export function createRanker({ syllables }: Packing, dictionary: Dictionary): Ranker {
  let sizes = new Map([[dictionary.root, dictionary.size]])
  const pages = syllables.map((syllable) => {
    const rows = sizes
    sizes = new Map()
    return createPage(syllable, dictionary, rows, sizes)
  })
  const rows = new Int32Array(BATCH)
  const rests = new Float64Array(BATCH)

  function rankSyllable(page: Page, states: Int32Array, count: number, indexes: Float64Array): void {
    const { column, shift, bits, entries, before, nextRows } = page
    const mask = (1 << bits) - 1
    for (let slot = 0; slot < count; slot++) {
      const entry = entries[(rows[slot] << bits) | ((states[column | slot] >>> shift) & mask)]
      indexes[slot] += before[entry]
      rows[slot] = nextRows[entry]
    }
  }

  function unrankSyllable(page: Page, count: number, states: Int32Array): void {
    const { column, shift, bits, guesses, scales, before, after, values, nextRows } = page
    for (let slot = 0; slot < count; slot++) {
      const [row, rest] = [rows[slot], rests[slot]]
      let entry = guesses[(row << bits) | (rest * scales[row])]
      while (after[entry] <= rest) entry++
      states[column | slot] |= values[entry] << shift
      rests[slot] = rest - before[entry]
      rows[slot] = nextRows[entry]
    }
  }

  return {
    rank(states, count, indexes) {
      rows.fill(0, 0, count)
      indexes.fill(0, 0, count)
      for (const page of pages) rankSyllable(page, states, count, indexes)
    },
    unrank(indexes, count, states) {
      rows.fill(0, 0, count)
      states.fill(0)
      rests.set(indexes)
      for (const page of pages) unrankSyllable(page, count, states)
    },
  }
}

/** `rows` gives how many endings each node has. `following` is filled with the same for the next page. */
function createPage(
  syllable: Syllable,
  dictionary: Dictionary,
  rows: Map<number, number>,
  following: Map<number, number>,
): Page {
  const { column, shift, bits } = syllable
  const entries = new Int32Array(rows.size << bits)
  const guesses = new Int32Array(rows.size << bits)
  const scales = Float64Array.from(rows.values(), (size) => 2 ** bits / size)
  const [all, after]: [Entry[], number[]] = [[], []]
  ;[...rows].forEach(([node, size], row) => {
    const list = entriesAt(node, syllable, dictionary)
    let guess = 0
    list.forEach((entry, at) => {
      const end = list[at + 1]?.before ?? size
      while (guess <= (end - 1) * scales[row]) guesses[(row << bits) | guess++] = all.length
      entries[(row << bits) | entry.value] = all.length
      following.set(entry.node, end - entry.before)
      all.push(entry)
      after.push(end)
    })
  })
  const rowOf = new Map([...following.keys()].map((node, row) => [node, row]))
  return {
    column,
    shift,
    bits,
    entries,
    guesses,
    scales,
    before: new Float64Array(all.map(({ before }) => before)),
    after: new Float64Array(after),
    values: new Int32Array(all.map(({ value }) => value)),
    nextRows: new Int32Array(all.map(({ node }) => rowOf.get(node) ?? 0)),
  }
}

/** Every value that the syllable can have at this node, in the dictionary's order. */
function entriesAt(node: number, { fields, shift }: Syllable, { width, before, next }: Dictionary): Entry[] {
  let entries: Entry[] = [{ value: 0, before: 0, node }]
  for (const field of fields) {
    const longer: Entry[] = []
    for (const entry of entries) {
      field.colours.forEach((colour, digit) => {
        const at = entry.node * width + colour
        const value = entry.value | (digit << (field.shift - shift))
        if (next[at] !== NOWHERE) longer.push({ value, before: entry.before + before[at], node: next[at] })
      })
    }
    entries = longer
  }
  return entries
}
