// Moves on a batch of packed arrangements.
import { invert, type Permutation } from '../../runtime/permutation.ts'
import { firstPoints, generatorsOf, slidesOf } from '../../runtime/points.ts'
import type { LabelledAlphabet } from '../../runtime/text/labels.ts'
import type { Puzzle } from '../../runtime/types.ts'
import type { Field, Packing } from './packing.ts'

/** Makes one move on the states in the first `count` of `slots`, and puts the results in a row. */
export type Mover = (states: Int32Array, slots: Int32Array, count: number, moved: Int32Array) => void

/** Looks up what one syllable adds to one word. */
interface Lookup {
  readonly column: number
  readonly shift: number
  readonly target: number
  readonly table: Int32Array
}

/** Says where a field's value goes: the start of a word's column, and the bits that it adds there. */
type Send = (field: Field, digit: number) => [target: number, bits: number]

export function createMovers(
  puzzle: Puzzle,
  alphabet: LabelledAlphabet,
  packing: Packing,
  backwards: boolean,
): Mover[] {
  const { blank } = alphabet
  if (blank !== undefined) return slidesOf(puzzle, backwards).map((slide) => slider(slide, blank, packing))
  return generatorsOf(puzzle).map((move) => {
    const lookups = tabulate(packing, sendBy(backwards ? invert(move) : move, puzzle, alphabet, packing))
    return (states, slots, count, moved) => lookUpAll(lookups, states, slots, count, moved)
  })
}

function sendBy(
  move: Permutation,
  puzzle: Puzzle,
  { solved, paint }: LabelledAlphabet,
  { fields }: Packing,
): Send {
  const firsts = firstPoints(puzzle)
  const look = solved.slice()
  const arrivals = new Map(
    fields.map((field) => [firsts.findLastIndex((first) => first <= move[firsts[field.position]]), field]),
  )
  return (field, digit) => {
    const { position, colours, column, shift } = arrivals.get(field.position) ?? field
    paint(field.colours[digit], field.position, look)
    return [column, colours.indexOf(look[move[firsts[position]]]) << shift]
  }
}

/** One lookup finds the blank. A slide that cannot be made leaves the state as it is, which finds nothing new. */
function slider(slide: Int16Array, blank: number, packing: Packing): Mover {
  const { fields } = packing
  const findBlank = tabulate(packing, ({ position, colours }, digit) => [
    0,
    colours[digit] === blank ? position : 0,
  ])
  const blanks = fields.map(({ colours }) => colours.indexOf(blank))
  const places = new Int32Array(packing.length)
  const keep = tabulate(packing, ({ column, shift }, digit) => [column, digit << shift])
  return (states, slots, count, moved) => {
    lookUpAll(findBlank, states, slots, count, places)
    lookUpAll(keep, states, slots, count, moved)
    for (let slot = 0; slot < count; slot++) {
      const place = places[slot]
      if (slide[place] < 0) continue
      const [from, to] = [fields[place], fields[slide[place]]]
      const difference = blanks[place] ^ ((moved[to.column | slot] >>> to.shift) & ((1 << to.bits) - 1))
      moved[from.column | slot] ^= difference << from.shift
      moved[to.column | slot] ^= difference << to.shift
    }
  }
}

function tabulate({ syllables }: Packing, send: Send): Lookup[] {
  return syllables.flatMap(({ column, shift, bits, fields }) => {
    const sent = fields.map((field) => field.colours.map((_, digit) => send(field, digit)))
    return Array.from(new Set(sent.flat().map(([target]) => target)), (target) => {
      const table = new Int32Array(1 << bits)
      fields.forEach((field, at) => {
        // The table is complete for the fields below this one, and each digit repeats that part.
        const lower = 1 << (field.shift - shift)
        for (let digit = field.colours.length - 1; digit >= 0; digit--) {
          const added = sent[at][digit][0] === target ? sent[at][digit][1] : 0
          for (let value = 0; value < lower; value++) table[digit * lower + value] = table[value] | added
        }
      })
      return { column, shift, target, table }
    })
  })
}

function lookUpAll(
  lookups: Lookup[],
  states: Int32Array,
  slots: Int32Array,
  count: number,
  into: Int32Array,
): void {
  into.fill(0)
  for (const { column, shift, target, table } of lookups) {
    const mask = table.length - 1
    for (let at = 0; at < count; at++)
      into[target | at] |= table[(states[column | slots[at]] >>> shift) & mask]
  }
}
