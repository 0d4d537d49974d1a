// A reader in C has no start in which to add things up, so its graphs come with their sums made.
import { openGraph } from '../../../../runtime/spaces/graph.ts'
import { openLexicon } from '../../../../runtime/spaces/lexicon.ts'
import { inBytes, widthBelow } from '../../../../runtime/table/numbers.ts'
import type { Graph, Listing, Table } from '../../../../runtime/types.ts'
import type { Data } from '../data.ts'

export function rulesData(table: Table): Data {
  const listing = table.listing as Listing
  const [states, moves] = [columnsOf(listing.states), columnsOf(listing.moves)]
  const { size, endings } = openLexicon(listing.states)
  // Every arc leads down, so the longest way from each node follows from those before it.
  const longest = new Int32Array(states.size)
  states.targets.forEach((target, arc) => {
    longest[states.sources[arc]] = Math.max(longest[states.sources[arc]], longest[target] + 1)
  })
  return {
    OWN_POINTS: widthBelow(size),
    OWN_STATE_SIZE: longest[states.size - 1],
    OWN_NODES: states.size,
    OWN_LETTERS: states.labels.length,
    own_first_letters: [inBytes(states.firsts, states.labels.length + 1)],
    own_letters: [states.labels],
    own_nodes_after: [inBytes(states.targets, states.size)],
    own_endings: [inBytes(endings, size + 1)],
    OWN_ARCS: moves.labels.length,
    own_first_arcs: [inBytes(moves.firsts, moves.labels.length + 1)],
    own_arc_moves: [moves.labels],
    own_arc_targets: [inBytes(moves.targets, size)],
  }
}

function columnsOf(graph: Graph) {
  const { size, firsts, labelOf, targetOf } = openGraph(graph)
  const sources = new Int32Array(firsts[size])
  for (let node = 0; node < size; node++) sources.fill(node, firsts[node], firsts[node + 1])
  const labels = sources.map((_, arc) => labelOf(arc))
  return { size, firsts, sources, labels, targets: sources.map(targetOf) }
}
