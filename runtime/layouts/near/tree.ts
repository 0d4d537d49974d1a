// Goes through the words of one length that start from a question, depth first and in order. It serves the
// search and the filling alike. A node takes three steps:
//
//   enter    make its turn on a copy of its parent's cursor
//   branch   work out each child's hash and distance from the pieces that its turn carries, and stack them
//   sieve    the caller looks at the stacked children all at once, so that their cache misses overlap
//
// Most children are sieved out, and those never get a cursor.
import { MAX_DEPTH } from '../../table/format.ts'
import { tabulateCarries } from './carries.ts'
import { startsOf } from './filters.ts'
import type { Pieces } from './pieces.ts'
import { EDGE_BITS } from './schema.ts'
import type { Question } from './turns.ts'
import type { Words } from './words.ts'

/** A stacked child is so many integers: its hash's two, its distance, and `depth << EDGE_BITS | edge`. */
export const CHILD = 4

export interface Visitor {
  /** Closes up the children from `first` to `end` that are worth entering, and returns their new end. */
  sieve(stack: Int32Array, first: number, end: number, movesLeft: number): number
  /** Called at a word's end. True stops the visit. */
  isEnd(cursor: Uint8Array, place: number): boolean
}

export function createTree(pieces: Pieces, words: Words, isBounded: boolean, { sieve, isEnd }: Visitor) {
  const { stride, measure } = pieces
  const slots = pieces.firsts.length
  const edges = words.flat()
  const turns = new Map([...new Set(edges.map(({ turn }) => turn))].map((turn, number) => [turn, number]))
  const tables = {
    ...tabulateCarries(pieces, [...turns.keys()]),
    firstEdges: startsOf(words.map(({ length }) => length)),
    turnAt: Int32Array.from(edges, ({ turn }) => turns.get(turn) ?? 0),
    nextAt: Int32Array.from(edges, ({ next }) => next),
  }
  const widest = words.reduce((most, { length }) => Math.max(most, length), 1)
  // Room for the deepest word. The pages of these that stay untouched cost nothing.
  const buffers = {
    stack: new Int32Array(CHILD * widest * MAX_DEPTH),
    cursors: new Uint8Array(slots * (MAX_DEPTH + 1)),
    path: new Int32Array(MAX_DEPTH),
  }

  const tree = {
    /** How many children have been looked at. */
    steps: 0,
    /** After a visit that was stopped by its visitor, a move of that word. */
    moveAt: (depth: number) => edges[buffers.path[depth]].move,
    /** Whether the visitor stopped it. Nothing if the steps passed `limit` first. */
    visit(question: Question, node: number, length: number, limit: number): boolean | undefined {
      const { firstEdges, turnAt, nextAt, firstCarries, sources, targets, arrivals, changes, gains } = tables
      const { stack, cursors, path } = buffers
      const row = pieces.colours
      let { cursor, x, y, distance } = measure(question)
      if (length === 0) return isEnd(cursor, question.place)
      cursors.set(cursor)
      for (let depth = 0, here = 0, top = 0, { steps } = tree; ; ) {
        if (depth < length) {
          // Branch, from the last edge to the first, so that the first comes off the stack first.
          const first = top
          const movesLeft = length - depth - 1
          const [firstEdge, endEdge] = [firstEdges[node], firstEdges[node + 1]]
          steps += endEdge - firstEdge
          tree.steps = steps
          if (steps > limit) return undefined
          for (let edge = endEdge - 1; edge >= firstEdge; edge--) {
            const firstCarry = firstCarries[turnAt[edge]]
            const endCarry = firstCarries[(turnAt[edge] + 1) | 0]
            let childDistance = distance | 0
            if (isBounded) {
              for (let carry = firstCarry; carry < endCarry; carry++) {
                childDistance =
                  (childDistance +
                    gains[(Math.imul(carry, row) + cursors[(here + sources[carry]) | 0]) | 0]) |
                  0
              }
              if (childDistance > Math.imul(movesLeft, stride)) continue
            }
            let childX = x
            let childY = y
            for (let carry = firstCarry; carry < endCarry; carry++) {
              const key = (Math.imul(carry, row) + cursors[(here + sources[carry]) | 0]) << 1
              childX ^= changes[key]
              childY ^= changes[key | 1]
            }
            stack[top] = childX
            stack[top | 1] = childY
            stack[top | 2] = childDistance
            stack[top | 3] = (depth << EDGE_BITS) | edge
            top = (top + CHILD) | 0
          }
          top = sieve(stack, first, top, movesLeft)
        } else if (isEnd(cursors.subarray(here, here + slots), edges[path[depth - 1]].turn.place)) return true
        if (top === 0) return false

        // Enter.
        top = (top - CHILD) | 0
        x = stack[top]
        y = stack[top | 1]
        distance = stack[top | 2]
        depth = stack[top | 3] >>> EDGE_BITS
        const edge = stack[top | 3] & ((1 << EDGE_BITS) - 1)
        const parent = Math.imul(depth, slots)
        here = (parent + slots) | 0
        for (let slot = 0; slot < slots; slot++) cursors[(here + slot) | 0] = cursors[(parent + slot) | 0]
        for (let carry = firstCarries[turnAt[edge]]; carry < firstCarries[(turnAt[edge] + 1) | 0]; carry++) {
          cursors[(here + targets[carry]) | 0] =
            arrivals[(Math.imul(carry, row) + cursors[(parent + sources[carry]) | 0]) | 0]
        }
        path[depth++] = edge
        node = nextAt[edge]
      }
    },
  }
  return tree
}
