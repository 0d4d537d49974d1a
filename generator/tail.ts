// The last levels of a chain, a tail, form a subgroup. Each of its cosets is a block of consecutive indexes.
// A move renames points from the other side, so it carries each block onto a block.
import { type Chain, orderOf } from '../runtime/spaces/chain.ts'
import type { Outline } from '../runtime/spaces/space.ts'

/** As many states as an integer has bits. */
export const WORD_STATES = 32

/** The longest tail of at most `most` elements. */
export function tailOf(chain: Chain, most: number): { levels: Chain; order: number } {
  let first = chain.length
  while (first > 0 && orderOf(chain.slice(first - 1)) <= most) first--
  return { levels: chain.slice(first), order: orderOf(chain.slice(first)) }
}

/** The levels that a tail may take. A slide depends on the blank's place, so a block must keep that. */
export function levelsOf({ puzzle, space, chain = [] }: Outline): Chain {
  return space === undefined ? cantorChain(puzzle.pieces) : space === 'sliding' ? chain.slice(1) : chain
}

/** The chain whose index is the Cantor rank: each coset brings one piece to the front of the rest. */
function cantorChain(pieces: number): Chain {
  const points = Array.from({ length: pieces }, (_, point) => point)
  return points.slice(0, -1).map((front) => ({
    cell: [front],
    cosets: points.slice(front).map((piece) => points.toSpliced(piece, 1).toSpliced(front, 0, piece)),
  }))
}
