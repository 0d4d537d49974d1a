// A graph as a table holds it. Each node has a byte in `degrees`, which counts the arcs that leave it.
// Those follow one another in `arcs`, by node and then by label:
//
//   byte  0       1 ...
//         label   how many nodes on its target lies, going round after the last, low byte first
//
// Neighbouring nodes mostly jump alike, so this compresses far better than the targets themselves would.
import { readNumber, widthBelow } from '../table/numbers.ts'
import type { Graph } from '../types.ts'
import { NOWHERE } from './space.ts'

export type OpenGraph = ReturnType<typeof openGraph>

export function openGraph({ degrees, arcs }: Graph) {
  const size = degrees.length
  const stride = 1 + widthBelow(size)
  const firsts = new Int32Array(size + 1)
  for (let node = 0; node < size; node++) firsts[node + 1] = firsts[node] + degrees[node]

  return {
    size,
    /** Each node's first arc, and after them the number of arcs. */
    firsts,
    isWhole: firsts[size] * stride === arcs.length,
    labelOf: (arc: number) => arcs[arc * stride],
    targetOf: (node: number, arc: number) => (node + readNumber(arcs, arc * stride + 1, stride - 1)) % size,
    /** The node's arc with this label, or NOWHERE. */
    find(node: number, label: number): number {
      for (let arc = firsts[node]; arc < firsts[node + 1]; arc++) if (arcs[arc * stride] === label) return arc
      return NOWHERE
    },
  }
}

/** The arcs by the node that they enter: those of a node lie from its entry in `firsts` up to the next. */
export function reversed(graph: OpenGraph) {
  const { size, labelOf, targetOf } = graph
  // Each entry begins at the end of its node's arcs, and moves to their start as they are filled in.
  const firsts = new Int32Array(size + 1)
  for (let node = 0, arc = 0; node < size; node++) {
    for (; arc < graph.firsts[node + 1]; arc++) firsts[targetOf(node, arc)]++
  }
  for (let node = 0; node < size; node++) firsts[node + 1] += firsts[node]
  const sources = new Int32Array(firsts[size])
  const labels = new Uint8Array(firsts[size])
  for (let node = 0, arc = 0; node < size; node++) {
    for (; arc < graph.firsts[node + 1]; arc++) {
      const way = --firsts[targetOf(node, arc)]
      sources[way] = node
      labels[way] = labelOf(arc)
    }
  }
  return { firsts, sources, labels }
}
