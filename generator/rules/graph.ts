import { openGraph } from '../../runtime/spaces/graph.ts'
import { widthBelow, writeNumber } from '../../runtime/table/numbers.ts'
import type { Graph } from '../../runtime/types.ts'
import { reserve } from '../memory.ts'

/** Writes a graph as a table holds it. Its arcs must be added by node, and then by label. */
export function createGraphWriter(nodes: number, arcCount: number) {
  const width = widthBelow(nodes)
  const degrees = new Uint8Array(reserve(nodes))
  const arcs = new Uint8Array(reserve(arcCount * (1 + width)))
  let end = 0
  return {
    graph: { degrees, arcs } as Graph,
    add(node: number, label: number, target: number): void {
      degrees[node]++
      arcs[end] = label
      writeNumber(arcs, end + 1, width, target - node + (target < node ? nodes : 0))
      end += 1 + width
    },
  }
}

/** Whether each arc has one that leads back, whatever its label. */
export function isSymmetric(graph: Graph): boolean {
  const { size, firsts, targetOf } = openGraph(graph)
  const leadsTo = (node: number, target: number) => {
    for (let arc = firsts[node]; arc < firsts[node + 1]; arc++)
      if (targetOf(node, arc) === target) return true
    return false
  }
  for (let node = 0, arc = 0; node < size; node++) {
    for (; arc < firsts[node + 1]; arc++) if (!leadsTo(targetOf(node, arc), node)) return false
  }
  return true
}
