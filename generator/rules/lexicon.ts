// Sorts texts, and makes their lexicon on the way. Splitting them by their first byte, and each part by
// its next, visits the tree of their beginnings. A node is known by its arcs, so that two with the same
// endings become one, and the graph is the smallest there is.
import { readNumber, writeNumber } from '../../runtime/table/numbers.ts'
import type { Graph } from '../../runtime/types.ts'
import { reserve } from '../memory.ts'
import { createGraphWriter } from './graph.ts'
import { createRegister, type Register } from './growing.ts'

/** While the number of nodes is unknown, an arc is its label and four bytes for its target. */
const ARC_BYTES = 5
/** The first node, which a closing zero leads to. */
const END = 0

/** Each text must have a closing zero. `order` holds their numbers, sorted. */
export async function lexiconOf(
  texts: Register,
  giveWay: () => Promise<void>,
): Promise<{ graph: Graph; order: Int32Array }> {
  const { bytes, starts, size } = texts
  const order = new Int32Array(reserve(4 * size)).map((_, number) => number)
  const nodes = createRegister()
  nodes.numberOf(bytes, 0, 0)
  const byteAt = (place: number, depth: number) => bytes[starts[order[place]] + depth]
  /** For each depth, the arcs of the node that is being made there. */
  const drafts: Uint8Array[] = []

  /** Brings the texts with the lowest byte at this depth to the front, and returns where they end. */
  function splitOff(first: number, end: number, depth: number): number {
    let [lowest, front] = [256, first]
    for (let place = first; place < end; place++) {
      const byte = byteAt(place, depth)
      if (byte > lowest) continue
      if (byte < lowest) [lowest, front] = [byte, first]
      const number = order[place]
      order[place] = order[front]
      order[front++] = number
    }
    return front
  }

  /** The node for the texts from `first` up to `end`, which agree in their first `depth` bytes. */
  function nodeOf(first: number, end: number, depth: number): number {
    drafts[depth] ??= new Uint8Array(256 * ARC_BYTES)
    const draft = drafts[depth]
    let length = 0
    for (let split = first; first < end; first = split, length += ARC_BYTES) {
      split = splitOff(first, end, depth)
      draft[length] = byteAt(first, depth)
      writeNumber(draft, length + 1, ARC_BYTES - 1, draft[length] ? nodeOf(first, split, depth + 1) : END)
    }
    return nodes.numberOf(draft, 0, length)
  }

  nodeOf(0, size, 0)
  await giveWay()
  const degreeOf = (_: number, node: number) => (nodes.starts[node + 1] - nodes.starts[node]) / ARC_BYTES
  const { graph, add } = createGraphWriter(new Uint8Array(reserve(nodes.size)).map(degreeOf))
  for (let node = 0, at = 0; node < nodes.size; node++) {
    for (; at < nodes.starts[node + 1]; at += ARC_BYTES) {
      add(node, nodes.bytes[at], readNumber(nodes.bytes, at + 1, ARC_BYTES - 1))
    }
  }
  return { graph, order }
}
