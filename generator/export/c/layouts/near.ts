import { tabulateCarries } from '../../../../runtime/layouts/near/carries.ts'
import { SHORT_FILTER, startsOf } from '../../../../runtime/layouts/near/filters.ts'
import { groundOf } from '../../../../runtime/layouts/near/ground.ts'
import { boundsWell } from '../../../../runtime/layouts/near/pieces.ts'
import { anyPoser } from '../../../../runtime/layouts/near/posers.ts'
import { wordsOf } from '../../../../runtime/layouts/near/words.ts'
import { compose, invert } from '../../../../runtime/permutation.ts'
import { inBytes } from '../../../../runtime/table/numbers.ts'
import type { Near, Table } from '../../../../runtime/types.ts'
import type { LayoutData } from '../data.ts'

/** The search's stack has a fixed size: this many moves, unless the table is sure to reach farther. */
const USUAL_DEPTH = 64
/** For each colour, a carry has an arrival each way and a key of up to six bytes. */
const ENTRY_BYTES = 8

export function nearData(table: Table, maxDepth?: number): LayoutData {
  const { automaton, filters, steps } = table.near as Near
  const { turns, goals, pieces, allowance } = groundOf(table.puzzle, anyPoser(table))
  const words = wordsOf(automaton, turns)
  const nodeBytes = automaton.length < 256 ? 1 : 2
  const places = automaton.map((_, node) => (node < turns.length ? node : 0))
  for (const { next, turn } of words.flat()) places[next] = turn.place
  const undoing = turns.flatMap((row, place) =>
    row.map((turn) => turn && { permutation: invert(turn.permutation), place }),
  )
  const [forwards, backwards] = [turns.flat(), undoing].map((list) => tabulateCarries(pieces, list))
  const xBytes = filters.every((length) => length <= SHORT_FILTER) && table.codes.length < 2 ** 18 ? 2 : 4
  const keyRowsOf = (keys: Int32Array) => rowsOf(keys, 2 * pieces.colours).map((row) => keyBytes(row, xBytes))
  return {
    OWN_MAX_DEPTH: maxDepth ?? Math.max(USUAL_DEPTH, steps.length - 1),
    OWN_STEPS: maxDepth === undefined ? allowance : 0,
    OWN_RADIUS: filters.length - 1,
    OWN_PLACES: turns.length,
    OWN_SLOTS: pieces.firsts.length,
    OWN_SLOT_COLOURS: pieces.colours,
    OWN_STRIDE: pieces.stride,
    OWN_IS_BOUNDED: Number(boundsWell(pieces, filters.length - 1)),
    OWN_GOAL_CURSORS: goals.length,
    OWN_NODE_BYTES: nodeBytes,
    OWN_X_BYTES: xBytes,
    OWN_SHORT_FILTER: SHORT_FILTER,
    OWN_CARRIES: forwards.sources.length,
    own_firsts: [pieces.firsts],
    own_distances: pieces.distances,
    own_keys: pieces.keys.flatMap(keyRowsOf),
    own_first_carries: [inBytes(forwards.firstCarries, 2 ** 16)],
    // C has no empty arrays, and a puzzle's moves may carry nothing.
    own_sources: [forwards.sources, backwards.sources, [0]],
    own_targets: [forwards.targets, backwards.targets, [0]],
    own_arrivals: [...[forwards, backwards].flatMap(({ arrivals }) => rowsOf(arrivals, pieces.colours)), [0]],
    own_changes: [...keyRowsOf(forwards.changes), [0]],
    own_goal_colours: goals.map(({ look }) => compose(look, pieces.firsts)).sort(compareColours),
    own_automaton: automaton.map((row) => inBytes(row, 256 ** nodeBytes)),
    own_edge_counts: [words.map(({ length }) => length)],
    own_node_places: [places],
    own_filter_starts: [inBytes(startsOf(filters), 256 ** xBytes)],
  }
}

/** About how many bytes the arrays take that grow with the goals and the moves, without making them. */
export function nearArrayBytes(table: Table): number {
  const { turns, goals, pieces } = groundOf(table.puzzle, anyPoser(table))
  const carries = turns.flat().reduce((sum, turn) => sum + (turn ? pieces.carriesOf(turn).length : 0), 0)
  return goals.length * pieces.firsts.length + carries * pieces.colours * ENTRY_BYTES
}

function compareColours(first: Uint8Array, second: Uint8Array): number {
  const slot = first.findIndex((colour, at) => colour !== second[at])
  return slot < 0 ? 0 : first[slot] - second[slot]
}

function rowsOf<Row extends { length: number; slice(start: number, end: number): Row }>(
  entries: Row,
  length: number,
): Row[] {
  return Array.from({ length: entries.length / length }, (_, row) =>
    entries.slice(row * length, (row + 1) * length),
  )
}

/** Of each key, the high bytes of x and then the two of y. */
function keyBytes(keys: Int32Array, xBytes: number): Uint8Array {
  return inBytes(new Uint32Array(keys), 2 ** 32).filter((_, at) => at % 8 >= 4 - xBytes && at % 8 < 6)
}
