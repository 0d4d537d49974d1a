import { openGraph } from '../../runtime/spaces/graph.ts'
import { widthBelow } from '../../runtime/table/numbers.ts'
import type { Graph } from '../../runtime/types.ts'
import { reserve } from '../memory.ts'

/** Writes a graph as a table holds it. The nodes may come in any order, and the arcs of each by label. */
export function createGraphWriter(degrees: Uint8Array) {
  const { size, firsts } = openGraph({ degrees, arcs: new Uint8Array() })
  const stride = 1 + widthBelow(size)
  const arcs = new Uint8Array(reserve(firsts[size] * stride))
  return {
    graph: { degrees, arcs } as Graph,
    add(node: number, label: number, target: number): void {
      const start = firsts[node]++ * stride
      arcs[start] = label
      let jump = target - node + (target < node ? size : 0)
      for (let at = start + 1; at < start + stride; at++, jump >>= 8) arcs[at] = jump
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
