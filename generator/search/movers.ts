// Moves on a batch of packed arrangements.
import type { Permutation } from '../../runtime/permutation.ts'
import { firstPoints, generatorsOf, slidesOf } from '../../runtime/points.ts'
import type { LabelledAlphabet } from '../../runtime/text/labels.ts'
import type { Puzzle } from '../../runtime/types.ts'
import { type Batch, digitIn, type Field, type Packing } from './packing.ts'
import { BATCH } from './stepper.ts'

/** Makes a move on the first `count` states. Undoing move `m` is move `m + the number of moves`. */
export type Mover = (move: number, count: number) => void

/** Says where a field's digit goes: the start of a word's column, and the bits that it adds there. */
type Send = (field: Field, digit: number) => [target: number, bits: number]

/** Sends the bits of one word to another, by the table that starts here. The first pass to a word overwrites it. */
interface Pass {
  readonly source: number
  readonly target: number
  readonly table: number
  readonly isFirst: boolean
}

export function createMover(puzzle: Puzzle, alphabet: LabelledAlphabet, batch: Batch): Mover {
  if (alphabet.blank !== undefined) return createSlider(puzzle, alphabet.blank, batch)
  const moves = [...generatorsOf(puzzle), ...generatorsOf(puzzle, true)]
  const sends = moves.map((move) => sendBy(move, puzzle, alphabet, batch.packing))
  return createSender(sends, batch)
}

function sendBy(
  move: Permutation,
  puzzle: Puzzle,
  { solved, paint }: LabelledAlphabet,
  { bytes }: Packing,
): Send {
  const firsts = firstPoints(puzzle)
  const look = solved.slice()
  const arrivals: Field[] = []
  for (const field of bytes.flat())
    arrivals[firsts.findLastIndex((first) => first <= move[firsts[field.position]])] = field
  return (field, digit) => {
    const { position, colours, column, shift } = arrivals[field.position]
    paint(field.colours[digit], field.position, look)
    return [column, colours.indexOf(look[move[firsts[position]]]) << shift]
  }
}

/** A slide that cannot be made leaves the state as it is, which finds nothing new. */
function createSlider(puzzle: Puzzle, blank: number, batch: Batch): Mover {
  const { packing, states, moved } = batch
  const { fields } = packing
  const slides = [...slidesOf(puzzle), ...slidesOf(puzzle, true)]
  const blanks = fields.map(({ colours }) => colours.indexOf(blank))
  // A blank with no neighbour is its orbit's only colour, so no bits tell where it is.
  if (fields.some(({ position, mask }) => !mask && blanks[position] === 0)) return () => moved.set(states)
  const places = new Int32Array(packing.length)
  const sendPlace: Send = ({ position }, digit) => [0, digit === blanks[position] ? position : 0]
  const findBlanks = createSender([sendPlace], { ...batch, moved: places })
  return (move, count) => {
    const slide = slides[move]
    findBlanks(0, count)
    moved.set(states)
    for (let slot = 0; slot < count; slot++) {
      const place = places[slot]
      if (slide[place] < 0) continue
      const [from, to] = [fields[place], fields[slide[place]]]
      const difference = blanks[place] ^ ((moved[to.column | slot] >>> to.shift) & to.mask)
      moved[from.column | slot] ^= difference << from.shift
      moved[to.column | slot] ^= difference << to.shift
    }
  }
}

/** Tabulates, for each word and each word that it sends bits to, what its four bytes add there. */
function createSender(sends: Send[], { packing, states, moved }: Batch): Mover {
  const tables: Int32Array[] = []
  const passes = sends.map((send) => {
    const byWords = new Map<number, Pass>()
    const targets = new Set<number>()
    for (const field of packing.bytes.flat()) {
      const sent = field.colours.map((_, digit) => send(field, digit))
      const [source, [target]] = [field.column, sent[0]]
      const key = source * BATCH + target
      const pass = byWords.get(key) ?? {
        source,
        target,
        table: (tables.push(new Int32Array(1024)) - 1) << 10,
        isFirst: !targets.has(target),
      }
      byWords.set(key, pass)
      targets.add(target)
      const entries = tables[pass.table >> 10].subarray((field.shift >> 3) << 8)
      for (let value = 0; value < 256 && field.mask; value++)
        entries[value] |= sent[digitIn(value, field)]?.[1] ?? 0
    }
    return [...byWords.values()]
  })
  const bits = new Int32Array(tables.length << 10)
  for (const [table, entries] of tables.entries()) bits.set(entries, table << 10)

  const lookUp = (table: number, word: number) =>
    bits[table | (word & 255)] |
    bits[table | 256 | ((word >> 8) & 255)] |
    bits[table | 512 | ((word >> 16) & 255)] |
    bits[table | 768 | (word >>> 24)]

  function send({ source, target, table, isFirst }: Pass, count: number): void {
    if (isFirst)
      for (let slot = 0; slot < count; slot++) moved[target | slot] = lookUp(table, states[source | slot])
    else for (let slot = 0; slot < count; slot++) moved[target | slot] |= lookUp(table, states[source | slot])
  }

  return (move, count) => {
    for (const pass of passes[move]) send(pass, count)
  }
}
