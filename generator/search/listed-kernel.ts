// The search of a space whose moves are listed. They are read backwards from a queue of states, so a depth
// costs no more than its own arcs. Running the rules took far longer than this does, so it uses one thread.
import { codeBits, codesLength, WHOLE_LAYOUTS } from '../../runtime/layouts/all.ts'
import { anySpace } from '../../runtime/spaces/all.ts'
import { openGraph, reversed } from '../../runtime/spaces/graph.ts'
import { writeCode } from '../../runtime/table/format.ts'
import type { Listing } from '../../runtime/types.ts'
import type { Method, Search, SearchKernel } from './kernel.ts'

const UNSEEN = -1

export const listedMethod: Method<Search, 'queue' | 'depths', SearchKernel> = {
  name: 'listed',
  measure({ outline }) {
    const { size } = anySpace(outline)
    return { lengths: { queue: size, depths: size }, nanoseconds: 0 }
  },
  createKernel({ outline, layout }, { queue, depths }) {
    const graph = openGraph((outline.listing as Listing).moves)
    const { firsts, sources } = reversed(graph)
    /** The last depth's place in the queue. */
    let [first, end] = [0, 0]

    function reach(index: number, depth: number): void {
      if (depths[index] !== UNSEEN) return
      depths[index] = depth
      queue[end++] = index
    }

    /** Arcs lie in the order of their moves, so the first that leads closer is the smallest. */
    function firstMove(index: number): number {
      if (depths[index] === 0) return -1
      let arc = graph.firsts[index]
      while (depths[graph.targetOf(index, arc)] !== depths[index] - 1) arc++
      return graph.labelOf(arc)
    }

    return {
      chunks: 0,
      tasks: {},
      async start() {
        depths.fill(UNSEEN)
        for (const goal of anySpace(outline).goals()) reach(goal, 0)
        return end
      },
      async deepen(_, depth) {
        const last = end
        for (let at = first; at < last; at++) {
          for (let way = firsts[queue[at]]; way < firsts[queue[at] + 1]; way++) reach(sources[way], depth)
        }
        if (end === last) return undefined
        first = last
        return end - first
      },
      indexesAt: () => queue.subarray(first, end),
      deepest: () => queue.subarray(first, end).sort(),
      async finish() {
        const { codeOf } = WHOLE_LAYOUTS[layout]
        const bits = codeBits(outline.puzzle, layout, graph.size)
        const codes = new Uint8Array(codesLength(outline.puzzle, layout, graph.size))
        depths.forEach((depth, index) => {
          if (depth !== UNSEEN) writeCode(codes, bits, index, codeOf(firstMove(index), depth))
        })
        return codes
      },
    }
  },
}
