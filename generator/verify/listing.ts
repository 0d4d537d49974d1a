// A listing stands for the rules, so the proof takes its moves on trust. It checks that they are listed in
// the order which readers count on, and that each index has a text of its own.
import { openGraph } from '../../runtime/spaces/graph.ts'
import type { Graph, Table } from '../../runtime/types.ts'
import { Disproof } from './disproof.ts'

export function checkListing({ puzzle, listing }: Table): void {
  if (!listing) return
  if (!everyArc(listing.moves, (label) => label < puzzle.moves.length)) {
    throw new Disproof('the listed moves are out of order, or one has no name')
  }
  if (!everyArc(listing.states, (label, target) => (label === 0) === (target === 0))) {
    throw new Disproof('the listed states are out of order, or one does not end with its only zero')
  }
}

/** Whether each node's labels ascend, and its arcs pass the test. */
function everyArc(graph: Graph, isRight: (label: number, target: number) => boolean): boolean {
  const { size, firsts, labelOf, targetOf } = openGraph(graph)
  for (let node = 0, arc = 0; node < size; node++) {
    for (let last = -1; arc < firsts[node + 1]; last = labelOf(arc++)) {
      if (labelOf(arc) <= last || !isRight(labelOf(arc), targetOf(node, arc))) return false
    }
  }
  return true
}
