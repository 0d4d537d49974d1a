// Fills one filter: every word of its depth is undone from every goal. That meets each state of the depth,
// and some nearer ones, which do no harm. Bits are only ever set, so the threads cannot change the result.
import { bitsOf, filterWordOf, fold } from '../../runtime/layouts/near/filters.ts'
import { groundOf } from '../../runtime/layouts/near/ground.ts'
import { anyPoser } from '../../runtime/layouts/near/posers.ts'
import { CHILD, createTree } from '../../runtime/layouts/near/tree.ts'
import { type Question, turned, turnsOf } from '../../runtime/layouts/near/turns.ts'
import { wordsOf } from '../../runtime/layouts/near/words.ts'
import type { Outline } from '../../runtime/spaces/space.ts'
import type { Kernel, Memory, Method } from '../search/kernel.ts'
import type { Automaton } from './automaton.ts'

export interface Filling {
  readonly outline: Outline
  /** For the turns undone. */
  readonly automaton: Automaton
  /** How many integers all the filters may take. */
  readonly room: number
}

/** `bounds` holds the start and the length of the filter that is being filled, and then which pass this is, of how many. */
type Part = 'filters' | 'bounds'

/** Hashes are set this many at a time. */
const BATCH = 2048
const CHUNK_ROOM = 2 ** 13

export const fillMethod: Method<Filling, Part, Kernel<'fill'>> = {
  name: 'fill',
  measure: ({ room }) => ({ lengths: { filters: room, bounds: 4 }, nanoseconds: 200 * room }),
  createKernel,
}

function createKernel(
  { outline, automaton, room }: Filling,
  { filters, bounds }: Memory<Part>,
): Kernel<'fill'> {
  const { goals, pieces } = groundOf(outline.puzzle, anyPoser(outline))
  const turns = turnsOf(outline.puzzle, true)
  const words = wordsOf(automaton, turns)
  const chunks = Math.ceil(room / CHUNK_ROOM)
  const [places, masks] = [new Int32Array(BATCH + 256), new Int32Array(BATCH + 256)]
  const loaded = new Int32Array(BATCH + 256)
  let pending = 0

  function note(x: number, y: number): void {
    places[pending] = bounds[0] + filterWordOf(x, fold(y), bounds[1])
    masks[pending++] = bitsOf(fold(y))
  }

  /** An atomic write waits for its integer, so all are loaded first. */
  function flush(): void {
    for (let at = 0; at < pending; at++) loaded[at] = filters[places[at]]
    for (let at = 0; at < pending; at++)
      if (masks[at] & ~loaded[at]) Atomics.or(filters, places[at], masks[at])
    pending = 0
  }

  const tree = createTree(pieces, words, false, {
    sieve(stack, first, end, movesLeft) {
      if (movesLeft > 0) return end
      for (let child = first; child < end; child += CHILD) note(stack[child], stack[child | 1])
      if (pending >= BATCH) flush()
      return first
    },
    isEnd: () => false,
  })

  /** The words' beginnings, which the chunks share out. They grow until there are enough. */
  let stems = goals.map((question) => ({ question, node: question.place }))
  let stemLength = 0

  function fill(chunk: number, depth: number): number {
    if (chunk % bounds[3] !== bounds[2]) return 0
    for (; stemLength < depth - 1 && stems.length < chunks; stemLength++) {
      stems = stems.flatMap(({ question, node }) =>
        words[node].map(({ move, next }) => ({
          question: turned(turns, question, move) as Question,
          node: next,
        })),
      )
    }
    for (let stem = chunk; stem < stems.length; stem += chunks) {
      const { question, node } = stems[stem]
      const root = pieces.measure(question)
      if (depth > 0) tree.visit(root, node, depth - stemLength, Infinity)
      else note(root.x, root.y)
      flush()
    }
    return 0
  }

  return { chunks, tasks: { fill } }
}
