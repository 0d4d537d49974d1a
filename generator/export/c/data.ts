// The numbers and the tables of bytes that the C reader is compiled with, under the names that it uses.

import { invert } from '../../../runtime/permutation.ts'
import { generatorsOf, slidesOf } from '../../../runtime/points.ts'
import { type SpaceName, spaceNameOf } from '../../../runtime/spaces/all.ts'
import { labelledAlphabet } from '../../../runtime/text/labels.ts'
import type { Puzzle, Table } from '../../../runtime/types.ts'
import { nearData } from './layouts/near.ts'
import { walkData } from './layouts/walk.ts'
import { arrangementData } from './spaces/arrangement.ts'
import { cantorData } from './spaces/cantor.ts'
import { chainData } from './spaces/chain.ts'
import { rulesData } from './spaces/rules.ts'

/** A number becomes a macro, and rows become one array. A header holds only what its reader names. */
export type Data = Record<string, number | Rows | undefined>

/** No answer has more moves than `OWN_MAX_DEPTH`. */
export type LayoutData = Data & { OWN_MAX_DEPTH: number }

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

const SPACE_DATA: Record<SpaceName, (table: Table) => Data> = {
  cantor: cantorData,
  group: chainData,
  sliding: chainData,
  arrangement: arrangementData,
  rules: rulesData,
}

export function dataOf(table: Table, maxDepth: number | undefined): LayoutData {
  const { puzzle, codes } = table
  return {
    OWN_HAS_GOALS: Number(!!(table.goals ?? puzzle.goals)),
    ...(!table.listing && pieceData(puzzle)),
    own_names: puzzle.moves.map(({ name }) => new TextEncoder().encode(`${name}\0`)),
    ...SPACE_DATA[spaceNameOf(table)](table),
    ...(table.near ? nearData : walkData)(table, maxDepth),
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

function pieceData(puzzle: Puzzle): Data {
  const { solved, blank } = labelledAlphabet(puzzle)
  // As a byte, the -1 of a slide that cannot be made is 255, which is no point.
  const moves = puzzle.blank === undefined ? generatorsOf(puzzle) : slidesOf(puzzle)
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
    own_moves: moves,
    own_inverse_moves: moves.map(invert),
  }
}
