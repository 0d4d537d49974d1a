// A position with t twists is t points in a row, so a move is a plain permutation, twists and all:
// `new[point] = old[move[point]]`. Sets follow one another in the order of the file.
import { type Block, type ForeignPuzzle, fault, HIDDEN, type Part, type PieceSet } from './foreign.ts'

export type Permutation = number[]

export interface Points {
  /** For each position, how many twists it has. */
  twists: number[]
  /** For each position, its label in the solved state. */
  solved: string[]
  read(move: Block): Permutation
  write(move: Permutation): string
}

const MAX_POINTS = 255

export function multiply(first: Permutation, second: Permutation): Permutation {
  return second.map((point) => first[point])
}

export function invert(move: Permutation): Permutation {
  const inverse = [...move]
  for (const [point, source] of move.entries()) inverse[source] = point
  return inverse
}

export function isSame(first: Permutation, second: Permutation): boolean {
  return first.every((source, point) => source === second[point])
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
  const words = twists.flatMap((count, position) => upTo(count).map((twist) => word(position, twist)))
  const firstPoints = twists.map((_, position) => words.indexOf(word(position, 0)))

  /** Maps each position of a block, with the pieces numbered through all the sets. */
  function mapPositions<T>(block: Block, visit: (piece: number, twist: number) => T): T[] {
    let offset = 0
    return sets.flatMap((set) => {
      const part: Part = block.get(set) ?? { pieces: upTo(set.size), twists: [] }
      const first = offset
      offset += set.size
      return rank(part.pieces).map((piece, at) =>
        visit(first + piece, (twistsOf(set) > 1 && part.twists[at]) || 0),
      )
    })
  }

  return {
    twists,
    solved: mapPositions(solved, word),
    read: (move) =>
      mapPositions(move, (piece, twist) =>
        upTo(twists[piece]).map((turn) => firstPoints[piece] + ((turn + twist) % twists[piece])),
      ).flat(),
    write: (move) => firstPoints.map((point) => words[move[point]]).join(' '),
  }
}

function word(piece: number, twist: number): string {
  return `${piece + 1}${twist === HIDDEN ? '?' : twist ? `+${twist}` : ''}`
}

/** Closes the gaps between a set's labels, so that none runs into the next set's. */
function rank(pieces: number[]): number[] {
  const labels = [...new Set(pieces)].sort((first, second) => first - second)
  return pieces.map((piece) => labels.indexOf(piece))
}

function upTo(length: number): number[] {
  return Array.from({ length }, (_, index) => index)
}
