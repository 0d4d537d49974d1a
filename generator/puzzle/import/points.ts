// Lays a file's sets out as one row of positions, in the order of the file, so that a move is a plain
// permutation of their points.
import type { Permutation } from '../../../runtime/permutation.ts'
import { permutationOf } from '../../../runtime/points.ts'
import { MAX_POINTS } from '../../../runtime/table/format.ts'
import { labelledAlphabet } from '../../../runtime/text/labels.ts'
import { type ForeignPuzzle, fault, HIDDEN, type Parts, type PieceSet } from './foreign.ts'

export interface Points {
  /** For each position, how many twists it has. */
  twists: number[]
  /** For each position, its label in the solved state. */
  solved: string[]
  read(move: Parts): Permutation
  write(move: Permutation): string
}

export function layOutPoints(puzzle: ForeignPuzzle): Points {
  const { solved } = puzzle
  const sets = [...puzzle.sets.values()]
  // A set that shows no twist needs none, and without them it may be a group, which serves any target.
  const twistsOf = (set: PieceSet) =>
    solved.get(set)?.twists.every((twist) => twist === HIDDEN) ? 1 : set.twists
  const total = sets.reduce((sum, set) => sum + set.size * twistsOf(set), 0)
  if (total > MAX_POINTS) {
    throw fault('the file', `${total} positions, counting each twist`, `at most ${MAX_POINTS}`, 'TOO_LARGE')
  }

  const twists = sets.flatMap((set) => Array<number>(set.size).fill(twistsOf(set)))
  const positions = { pieces: twists.length, twists }
  // Numbered pieces show a colour of their own at each point, so a permutation is a state of theirs.
  const { spell } = labelledAlphabet(positions)

  /** What a state or a move has at each position, with the pieces numbered from 1 through all the sets. */
  function flatten(parts: Parts): { piece: number; twist: number }[] {
    let offset = 0
    return sets.flatMap((set) => {
      const part = parts.get(set)
      const first = offset + 1
      offset += set.size
      return rank(part?.pieces ?? [...Array(set.size).keys()]).map((piece, at) => ({
        piece: first + piece,
        twist: (twistsOf(set) > 1 && part?.twists[at]) || 0,
      }))
    })
  }

  return {
    twists,
    solved: flatten(solved).map(
      ({ piece, twist }) => piece + (twist === HIDDEN ? '?' : twist ? `+${twist}` : ''),
    ),
    read(parts) {
      const move = flatten(parts)
      return permutationOf(positions, {
        state: move.map(({ piece }) => piece),
        twists: move.map(({ twist }) => twist),
      })
    },
    write: (move) => spell(move).join(' '),
  }
}

/** Closes the gaps between a set's labels, so that none runs into the next set's. */
function rank(pieces: number[]): number[] {
  const labels = [...new Set(pieces)].sort((first, second) => first - second)
  return pieces.map((piece) => labels.indexOf(piece))
}
