import { firstPoints } from '../../../../runtime/points.ts'
import { orbitsOf } from '../../../../runtime/spaces/arrangement.ts'
import { labelledAlphabet } from '../../../../runtime/text/labels.ts'
import type { Table } from '../../../../runtime/types.ts'
import type { Data } from '../data.ts'

export function arrangementData({ puzzle }: Table): Data {
  const orbits = orbitsOf(puzzle, labelledAlphabet(puzzle))
  const firsts = firstPoints(puzzle)
  return {
    OWN_ORBITS: orbits.length,
    own_orbit_sizes: [orbits.map(({ positions }) => positions.length)],
    own_orbit_points: orbits.map(({ positions }) => positions.map((position) => firsts[position])),
  }
}
