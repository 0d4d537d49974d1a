// Looks for an answer of a given length. With few enough moves left, a child that is not in the filter for
// that depth is passed over. A filter never misses a state, so it can cost time but never an answer.
import { compose } from '../../permutation.ts'
import type { Near } from '../../types.ts'
import { bitsOf, filterWordOf, fold, startsOf } from './filters.ts'
import type { Ground } from './ground.ts'
import { boundsWell } from './pieces.ts'
import { CHILD, createTree } from './tree.ts'
import type { Question } from './turns.ts'
import type { Words } from './words.ts'

export function createSearch(
  { turns, goals, pieces }: Ground,
  words: Words,
  { filters }: Near,
  codes: Uint8Array,
) {
  const view = new DataView(codes.buffer, codes.byteOffset, codes.length)
  const starts = startsOf(filters)
  const isSliding = turns.length > 1
  const isBounded = boundsWell(pieces, filters.length - 1)
  const goalCursors = new Set(goals.map(({ look }) => compose(look, pieces.firsts).join()))
  /** For each child: where its word lies, and its bits that the word lacks. */
  const offsets = new Int32Array(256)
  const missing = new Int32Array(256)
  const blankOf = ({ look, place }: Question) => look[place]
  /** What the question at hand shows for its blank, and the deepest filter that serves it. */
  let [blank, radius] = [0, 0]

  function sieve(stack: Int32Array, first: number, end: number, movesLeft: number): number {
    if (movesLeft > radius) return end
    const start = starts[movesLeft]
    const length = starts[movesLeft + 1] - start
    let count = 0
    for (let child = first; child < end; child += CHILD, count++) {
      const folded = fold(stack[child | 1])
      offsets[count] = (start + filterWordOf(stack[child], folded, length)) << 2
      missing[count] = bitsOf(folded)
    }
    // The shorter this loop is, the more of its cache misses are under way at once.
    for (let at = 0; at < count; at++) missing[at] &= ~view.getInt32(offsets[at], true)
    let top = first
    for (let child = first, at = 0; child < end; child += CHILD) {
      if (missing[at++] !== 0) continue
      for (let field = 0; field < CHILD; field++) stack[top++] = stack[child | field]
    }
    return top
  }

  function isEnd(cursor: Uint8Array, place: number): boolean {
    if (isSliding) cursor[place] = blank
    return goalCursors.has(cursor.join())
  }

  const tree = createTree(pieces, words, isBounded, { sieve, isEnd })

  return {
    tree,
    /**
     * Takes a question up. `least` is the fewest moves that its pieces' distances allow, or Infinity. `find` tells
     * whether some word of a length is an answer, given that no shorter one is, or nothing once the steps pass `limit`.
     */
    begin(question: Question) {
      const root = pieces.measure(question)
      blank = blankOf(question)
      // The filters know nothing of a target whose blank is not at home.
      radius = isSliding && blank !== blankOf(goals[0]) ? -1 : filters.length - 1
      return {
        least: Math.ceil(root.distance / pieces.stride),
        find: (length: number, limit: number) => tree.visit(root, root.place, length, limit),
      }
    },
  }
}
