import { ShortlexError } from './error.ts'
import { invert, rankFrom, relabel, unrank } from './spaces/cantor.ts'
import { codeBits, readMove, readParent } from './table/format.ts'
import { statesOf } from './text/moves.ts'
import type { Table } from './types.ts'

export const UNREACHABLE = -1

export interface Walker {
  /** After a walk, its moves in order, as indexes into the puzzle's moves. */
  readonly trail: Uint8Array
  /** The index of the first move of this state's answer, or -1 if there is none. */
  firstMove(rank: number): number
  /** Follows the codes from `rank` down to rank 0. Returns how many it took, or UNREACHABLE. */
  walk(rank: number): number
}

export function createWalker({ puzzle, layout, depthCounts, codes }: Table): Walker {
  const bits = codeBits(puzzle, layout)
  const linked = layout === 'linked'
  const moves = statesOf(puzzle)
  // Taking a move off the front of an answer is seeing the state from where that move leads.
  const rankAfter = linked ? [] : moves.map(rankFrom)
  const inverses = moves.map(invert)
  const state = new Uint8Array(puzzle.pieces)
  const trail = new Uint8Array(depthCounts.length - 1)

  function firstMove(rank: number): number {
    const code = readMove(codes, bits, rank)
    if (!(code <= moves.length)) throw brokenTable()
    return code - 1
  }

  function walk(rank: number): number {
    if (rank && firstMove(rank) < 0) return UNREACHABLE
    if (!linked) unrank(rank, state)
    let length = 0
    while (rank) {
      const move = firstMove(rank)
      // A checksum cannot vouch for what a file says, so no walk may outlast the diameter.
      if (move < 0 || length === trail.length) throw brokenTable()
      trail[length++] = move
      if (linked) {
        rank = readParent(codes, bits, rank)
      } else {
        rank = rankAfter[move](state)
        relabel(inverses[move], state, state)
      }
    }
    return length
  }

  return { trail, firstMove, walk }
}

export function brokenTable(): ShortlexError {
  return new ShortlexError('BAD_TABLE', 'the table has a wrong code: generate it again')
}
