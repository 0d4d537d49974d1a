import { identity } from '../../../../runtime/permutation.ts'
import { firstPoints } from '../../../../runtime/points.ts'
import { tabulateSifting } from '../../../../runtime/spaces/chain.ts'
import { settlingLevels } from '../../../../runtime/spaces/match.ts'
import type { Table } from '../../../../runtime/types.ts'
import type { Data } from '../data.ts'

export function chainData({ puzzle, chain = [] }: Table): Data {
  const points = firstPoints(puzzle)[puzzle.pieces]
  // C has no empty arrays, so a group of one element gets a level with nothing to choose.
  const levels = chain.length ? chain : [{ cell: [0], cosets: [[...identity(points)]] }]
  const { digits, inverses, slots, disturbed } = tabulateSifting(levels)
  const widest = Math.max(...levels.map(({ cell }) => cell.length))
  const settling = settlingLevels(levels, points)
  return {
    OWN_LEVELS: levels.length,
    OWN_COSETS: inverses.length,
    OWN_SECTIONS: puzzle.targets ? 1 : levels[0].cosets.length,
    OWN_WIDEST_CELL: widest,
    own_radices: [levels.map(({ cosets }) => cosets.length)],
    own_cell_sizes: [levels.map(({ cell }) => cell.length)],
    own_cells: levels.map(({ cell }) => Array.from({ length: widest }, (_, at) => cell[at] ?? 0)),
    own_cosets: levels.flatMap(({ cosets }) => cosets),
    own_inverse_cosets: inverses,
    own_digits: digits,
    // A twist seldom disturbs another.
    own_last_disturbed: [
      disturbed.map((list) =>
        Math.max(
          0,
          slots.findLastIndex((slot) => list.includes(slot)),
        ),
      ),
    ],
    // The points that nothing moves count with the first level's.
    own_settled: [identity(points).sort((a, b) => settling[a] - settling[b])],
    own_settled_ends: [levels.map((_, level) => settling.filter((other) => other <= level).length)],
  }
}
