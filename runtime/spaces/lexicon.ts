// A set of texts, each numbered by its place in their order. It is a graph whose labels are bytes of UTF-8.
// A text and a closing zero spell a way from the last node down to the first, and texts share the nodes of
// their common beginnings and endings. The place of one is the number of ways that branch off before its own.
//
//       ┌─ a ─┐     ┌─ x ─┐                ax 0    bx 2
//   (3) ┤     ├ (2) ┤     ├ (1) ─ 0 ─ (0)
//       └─ b ─┘     └─ y ─┘                ay 1    by 3
import type { Graph } from '../types.ts'
import { openGraph } from './graph.ts'
import { NOWHERE } from './space.ts'

declare const TextEncoder: new () => { encode(text: string): Uint8Array }
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string }

export function openLexicon(stored: Graph) {
  const { size: nodes, firsts, isWhole, labelOf, targetOf, find } = openGraph(stored)
  const root = nodes - 1
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()]
  /** How many ways lead down from each node. An arc that led up would meet NaN, and spoil the size. */
  const endings = new Float64Array(nodes).fill(Number.NaN)
  endings[0] = 1
  for (let node = 1; isWhole && node < nodes; node++) {
    let ways = 0
    for (let arc = firsts[node]; arc < firsts[node + 1]; arc++) ways += endings[targetOf(node, arc)]
    endings[node] = ways
  }

  return {
    size: endings[root],
    endings,
    /** NOWHERE for a text that is not in the set. */
    indexOf(text: string): number {
      let [node, index] = [root, 0]
      for (const byte of encoder.encode(`${text}\0`)) {
        const arc = node ? find(node, byte) : NOWHERE
        if (arc === NOWHERE) return NOWHERE
        for (let earlier = firsts[node]; earlier < arc; earlier++) index += endings[targetOf(node, earlier)]
        node = targetOf(node, arc)
      }
      return node ? NOWHERE : index
    },
    textAt(index: number): string {
      const bytes: number[] = []
      for (let node = root; node; ) {
        let arc = firsts[node]
        while (index >= endings[targetOf(node, arc)]) index -= endings[targetOf(node, arc++)]
        bytes.push(labelOf(arc))
        node = targetOf(node, arc)
      }
      return decoder.decode(Uint8Array.from(bytes.slice(0, -1)))
    },
  }
}
