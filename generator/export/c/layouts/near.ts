import { startsOf } from '../../../../runtime/layouts/near/filters.ts'
import { groundOf } from '../../../../runtime/layouts/near/ground.ts'
import { boundsWell } from '../../../../runtime/layouts/near/pieces.ts'
import { anyPoser } from '../../../../runtime/layouts/near/posers.ts'
import { STEPS } from '../../../../runtime/layouts/near/reader.ts'
import { wordsOf } from '../../../../runtime/layouts/near/words.ts'
import { compose, invert } from '../../../../runtime/permutation.ts'
import type { Near, Table } from '../../../../runtime/types.ts'
import type { LayoutData } from '../data.ts'

/** The search's stack has a fixed size: this many moves, unless the table is sure to reach farther. */
const USUAL_DEPTH = 64

export function nearData(table: Table, maxDepth?: number): LayoutData {
  const { automaton, filters, steps } = table.near as Near
  const { turns, goals, pieces } = groundOf(table.puzzle, anyPoser(table))
  const words = wordsOf(automaton, turns)
  const nodeBytes = automaton.length < 256 ? 1 : 2
  const places = automaton.map((_, node) => (node < turns.length ? node : 0))
  for (const { next, turn } of words.flat()) places[next] = turn.place
  const ways = turns.flatMap((row, place) =>
    row.flatMap((turn) =>
      turn ? [turn, { permutation: invert(turn.permutation), place }].map(pieces.carriesOf) : [[], []],
    ),
  )
  // C has no empty arrays.
  const carries = [...ways.flat(), { point: 0, target: 0 }]
  return {
    OWN_MAX_DEPTH: maxDepth ?? Math.max(USUAL_DEPTH, steps.length - 1),
    OWN_STEPS: maxDepth === undefined ? STEPS : 0,
    OWN_RADIUS: filters.length - 1,
    OWN_PLACES: turns.length,
    OWN_SLOTS: pieces.firsts.length,
    OWN_SLOT_COLOURS: pieces.colours,
    OWN_STRIDE: pieces.stride,
    OWN_IS_BOUNDED: Number(boundsWell(pieces, filters.length - 1)),
    OWN_GOAL_CURSORS: goals.length,
    OWN_NODE_BYTES: nodeBytes,
    own_firsts: [pieces.firsts],
    own_slot_of: [pieces.slotOf],
    own_shows: pieces.shows,
    own_distances: pieces.distances,
    own_keys: pieces.keys.map((keys) => bytesOf(keys, 4)),
    own_first_carries: [bytesOf(startsOf(ways.map(({ length }) => length)), 4)],
    own_carried_points: [carries.map(({ point }) => point)],
    own_carry_targets: [carries.map(({ target }) => target)],
    own_goal_colours: goals.map(({ look }) => compose(look, pieces.firsts)),
    own_automaton: automaton.map((row) => bytesOf(row, nodeBytes)),
    own_edge_counts: [words.map(({ length }) => length)],
    own_node_places: [places],
    own_filter_starts: [bytesOf(startsOf(filters), 4)],
  }
}

/** Low byte first. */
function bytesOf(numbers: ArrayLike<number>, width: number): Uint8Array {
  return new Uint8Array(numbers.length * width).map(
    (_, at) => numbers[Math.floor(at / width)] >> (8 * (at % width)),
  )
}
