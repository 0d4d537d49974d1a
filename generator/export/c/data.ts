// The numbers and the tables of bytes that the C reader is compiled with, under the names that it uses.

import { codeBits } from '../../../runtime/layouts/all.ts'
import { identity, invert, orbitOf } from '../../../runtime/permutation.ts'
import { firstPoints, generatorsOf, slidesOf } from '../../../runtime/points.ts'
import { anySpace } from '../../../runtime/spaces/all.ts'
import { orbitsOf } from '../../../runtime/spaces/arrangement.ts'
import type { Chain } from '../../../runtime/spaces/chain.ts'
import { type LabelledAlphabet, labelledAlphabet } from '../../../runtime/text/labels.ts'
import type { Puzzle, Table } from '../../../runtime/types.ts'
import { countBits } from '../../bits.ts'
import { type SpaceName, spaceNameOf } from '../spaces.ts'

/** A number becomes a macro, and rows become one array. A header holds only what its reader names. */
export type Data = Record<string, number | Rows | undefined>

export type Rows = readonly ArrayLike<number>[]

/** What shows at a point. Its byte in a state is one more than its number. */
export interface Colour {
  /** The piece that shows it at the first point of a position, as a state spells it. */
  readonly piece: string
  readonly ways: number
  /** The first colour of that piece, how many colours it has, and how many pieces look like it. */
  readonly sort: number
  readonly shades: number
  readonly stock: number
}

const SPACE_DATA: Record<SpaceName, (table: Table, alphabet: LabelledAlphabet) => Data> = {
  cantor: cantorData,
  group: chainData,
  sliding: chainData,
  arrangement: arrangementData,
}

export function dataOf(table: Table): Data {
  const { puzzle, layout, codes } = table
  const { size, sectionSize } = anySpace(table)
  const alphabet = labelledAlphabet(puzzle)
  // As a byte, the -1 of a slide that cannot be made is 255, which is no point.
  const moves = puzzle.blank === undefined ? generatorsOf(puzzle) : slidesOf(puzzle)
  return {
    OWN_SIZE: size,
    OWN_LARGEST_NUMBER: size,
    OWN_SECTION_SIZE: sectionSize,
    OWN_CODE_BITS: codeBits(puzzle, layout, size),
    OWN_HOLDS_DEPTHS: Number(layout === 'depths'),
    ...stateData(puzzle, alphabet),
    own_moves: moves,
    own_inverse_moves: moves.map(invert),
    own_names: puzzle.moves.map(({ name }) => new TextEncoder().encode(`${name}\0`)),
    ...SPACE_DATA[spaceNameOf(table)](table, alphabet),
    own_codes: [codes],
  }
}

export function coloursOf(puzzle: Puzzle): Colour[] {
  const { solved, sorts, paint, spell } = labelledAlphabet(puzzle)
  return [...new Set(sorts)].flatMap((sort) => {
    const position = sorts.indexOf(sort)
    const stock = sorts.filter((other) => other === sort).length
    return Array.from({ length: sort.shades }, (_, twist) => {
      const state = solved.slice()
      paint(sort.colour + twist, position, state)
      const ways = puzzle.twists?.[position] ?? 1
      return { piece: spell(state)[position], ways, sort: sort.colour, shades: sort.shades, stock }
    })
  })
}

function stateData(puzzle: Puzzle, { solved, blank }: LabelledAlphabet): Data {
  const colours = coloursOf(puzzle)
  return {
    OWN_POINTS: solved.length,
    OWN_COLOURS: colours.length,
    OWN_BLANK: blank,
    own_solved: [solved],
    own_position_ways: [puzzle.twists ?? new Array(puzzle.pieces).fill(1)],
    own_colour_ways: [colours.map(({ ways }) => ways)],
    own_sorts: [colours.map(({ sort }) => sort)],
    own_shades: [colours.map(({ shades }) => shades)],
    own_stock: [colours.map(({ stock }) => stock)],
  }
}

function cantorData({ puzzle }: Table): Data {
  // The last position is below no other, so it is in no set that is counted.
  return { own_set_sizes: [Array.from({ length: 2 ** (puzzle.pieces - 1) }, (_, set) => countBits(set))] }
}

function chainData({ chain = [] }: Table, { solved }: LabelledAlphabet): Data {
  const points = solved.length
  // C has no empty arrays, so a group of one element gets a level with nothing to choose.
  const levels = chain.length ? chain : [{ cell: [0], cosets: [[...identity(points)]] }]
  const cosets = levels.flatMap((level) => level.cosets)
  const widest = Math.max(...levels.map(({ cell }) => cell.length))
  return {
    OWN_LEVELS: levels.length,
    OWN_COSETS: cosets.length,
    OWN_WIDEST_CELL: widest,
    own_radices: [levels.map((level) => level.cosets.length)],
    own_cell_sizes: [levels.map(({ cell }) => cell.length)],
    own_cells: levels.map(({ cell }) => Array.from({ length: widest }, (_, at) => cell[at] ?? 0)),
    own_cosets: cosets,
    own_inverse_cosets: cosets.map(invert),
    own_last_disturbed: [levels.map((_, level) => level + lastDisturbed(levels.slice(level)))],
    own_digits: levels.map((level) => {
      const digits = new Uint8Array(points)
      level.cosets.forEach((coset, digit) => {
        for (const point of level.cell) digits[coset[point]] = digit
      })
      return digits
    }),
  }
}

/** The last level whose image the first level's cosets can change. A twist seldom disturbs another. */
function lastDisturbed(chain: Chain): number {
  const generators = chain.flatMap(({ cosets }) => cosets)
  const isMoved = (point: number) => chain[0].cosets.some((coset) => coset[point] !== point)
  return chain.findLastIndex(({ cell }, level) => level === 0 || orbitOf(cell[0], generators).some(isMoved))
}

function arrangementData(table: Table, alphabet: LabelledAlphabet): Data {
  const { puzzle } = table
  const { size, goals } = anySpace(table)
  const orbits = orbitsOf(puzzle, alphabet)
  const firsts = firstPoints(puzzle)
  return {
    // Its rank multiplies by a count of pieces before it divides.
    OWN_LARGEST_NUMBER: size * puzzle.pieces,
    OWN_GOAL: [...goals()][0],
    OWN_ORBITS: orbits.length,
    own_orbit_sizes: [orbits.map(({ positions }) => positions.length)],
    own_orbit_points: orbits.map(({ positions }) => positions.map((position) => firsts[position])),
  }
}
