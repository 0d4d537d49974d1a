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
import type { Measured, PieceTables } from './pieces.ts'
import { EDGE_BITS } from './schema.ts'
import type { Words } from './words.ts'

/** A stacked child is so many integers: its hash's two, its distance, and `depth << EDGE_BITS | edge`. */
export const CHILD = 4

export interface Visitor {
  /** Closes up the children from `first` to `end` that are worth entering, and returns their new end. */
  sieve(stack: Int32Array, first: number, end: number, movesLeft: number): number
  /** Called at a word's end. True stops the visit. */
  isEnd(cursor: Uint8Array, place: number): boolean
}

export function createTree(pieces: PieceTables, words: Words, isBounded: boolean, { sieve, isEnd }: Visitor) {
  // V8 compiles a closure's constants into its machine code, and `| 0` spares it the overflow checks.
  const { stride, colours } = pieces
  const slots = pieces.firsts.length
  const edges = words.flat()
  const turns = new Map([...new Set(edges.map(({ turn }) => turn))].map((turn, number) => [turn, number]))
  const { firstCarries, sources, targets, arrivals, gains, changes } = tabulateCarries(pieces, [
    ...turns.keys(),
  ])
  const firstEdges = startsOf(words.map(({ length }) => length))
  const turnAt = Int32Array.from(edges, ({ turn }) => turns.get(turn) ?? 0)
  const nextAt = Int32Array.from(edges, ({ next }) => next)
  // Room for the deepest word. The pages of these that stay untouched cost nothing.
  const widest = words.reduce((most, { length }) => Math.max(most, length), 1)
  const stack = new Int32Array(CHILD * widest * MAX_DEPTH)
  const cursors = new Uint8Array(slots * (MAX_DEPTH + 1))
  const path = new Int32Array(MAX_DEPTH)

  /** A carry's entry, for the cursor that starts at `here`. */
  const entryOf = (carry: number, here: number) =>
    (Math.imul(carry, colours) + cursors[(here + sources[carry]) | 0]) | 0

  const enter = (edge: number, depth: number): void => {
    const parent = Math.imul(depth, slots)
    const here = (parent + slots) | 0
    const turn = turnAt[edge]
    for (let slot = 0; slot < slots; slot++) cursors[(here + slot) | 0] = cursors[(parent + slot) | 0]
    for (let carry = firstCarries[turn], end = firstCarries[(turn + 1) | 0]; carry < end; carry++) {
      cursors[(here + targets[carry]) | 0] = arrivals[entryOf(carry, parent)]
    }
    path[depth] = edge
  }

  /** The children take the place of their parent, at `top`. The last goes first, so that the first comes off first. */
  const branch = (node: number, depth: number, top: number, mostDistance: number): number => {
    const here = Math.imul(depth, slots)
    const parentX = stack[top]
    const parentY = stack[top | 1]
    const parentDistance = stack[top | 2]
    for (
      let edge = (firstEdges[(node + 1) | 0] - 1) | 0, firstEdge = firstEdges[node];
      edge >= firstEdge;
      edge--
    ) {
      const turn = turnAt[edge]
      const first = firstCarries[turn]
      const end = firstCarries[(turn + 1) | 0]
      let distance = parentDistance
      if (isBounded) {
        for (let carry = first; carry < end; carry++) distance = (distance + gains[entryOf(carry, here)]) | 0
        if (distance > mostDistance) continue
      }
      let x = parentX
      let y = parentY
      for (let carry = first; carry < end; carry++) {
        const entry = entryOf(carry, here) << 1
        x ^= changes[entry]
        y ^= changes[entry | 1]
      }
      stack[top] = x
      stack[top | 1] = y
      stack[top | 2] = distance
      stack[top | 3] = (depth << EDGE_BITS) | edge
      top = (top + CHILD) | 0
    }
    return top
  }

  const endsAt = (depth: number) =>
    isEnd(cursors.subarray(depth * slots, (depth + 1) * slots), edges[path[depth - 1]].turn.place)

  const tree = {
    /** How many children have been looked at. */
    steps: 0,
    /** After a visit that was stopped by its visitor, a move of that word. */
    moveAt: (depth: number) => edges[path[depth]].move,
    /** Whether the visitor stopped it. Nothing if the steps passed `limit` first. */
    visit(root: Measured, node: number, length: number, limit: number): boolean | undefined {
      const { cursor, place, x, y, distance } = root
      if (length === 0) return isEnd(cursor, place)
      cursors.set(cursor)
      stack[0] = x
      stack[1] = y
      stack[2] = distance
      for (let depth = 0, top = 0; ; depth++) {
        if (depth < length) {
          const movesLeft = length - depth - 1
          tree.steps += firstEdges[node + 1] - firstEdges[node]
          if (tree.steps > limit) return undefined
          top = sieve(stack, top, branch(node, depth, top, Math.imul(movesLeft, stride)), movesLeft)
        } else if (endsAt(depth)) return true
        if (top === 0) return false
        top -= CHILD
        const edge = stack[top | 3] & ((1 << EDGE_BITS) - 1)
        depth = stack[top | 3] >>> EDGE_BITS
        node = nextAt[edge]
        enter(edge, depth)
      }
    },
  }
  return tree
}
