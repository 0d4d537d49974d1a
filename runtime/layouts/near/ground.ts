// What the search, the filling, the proof and the C export all start from.
import { describe, ShortlexError } from '../../error.ts'
import type { Poser } from '../../spaces/posing.ts'
import type { Look } from '../../text/alphabet.ts'
import { createNotation } from '../../text/state.ts'
import type { Puzzle } from '../../types.ts'
import { type PieceTables, tabulatePieces } from './pieces.ts'
import { type Question, turnsOf } from './turns.ts'

/** How many children a query may look at: about a second's worth. */
export const STEPS = 2 ** 25
/** That holds while a step touches at most so many pieces. Heavier steps are fewer in proportion. */
const STEP_PIECES = 64

export type Ground = ReturnType<typeof groundOf>

export function groundOf(puzzle: Puzzle, poser: Poser) {
  const { alphabet, pose } = poser
  const { solved } = alphabet
  const turns = turnsOf(puzzle)
  const blank = solved[puzzle.solved?.indexOf(puzzle.blank ?? '') ?? -1]

  /** Nothing if there is surely no way. */
  function questionOf(from: Look, to = solved): Question | undefined {
    const look = pose(from, to)
    return look && { look, place: Math.max(0, from.indexOf(blank)) }
  }

  const { read } = createNotation(puzzle, alphabet)
  const goals = [solved, ...(puzzle.goals ?? [])].map((goal) => {
    const question = questionOf(typeof goal === 'string' ? read(goal, solved.slice()) : goal)
    if (question) return question
    throw new ShortlexError(
      'BAD_DEFINITION',
      `got the goal ${describe(goal)}, expected one within reach of the solved state`,
    )
  })
  const pieces = tabulatePieces(poser, turns, goals)
  return { poser, turns, goals, questionOf, pieces, allowance: allowanceOf(pieces) }
}

/** A step copies every slot, and looks twice at each piece that it carries. */
function allowanceOf({ firsts, stride }: PieceTables): number {
  return Math.floor(STEPS * Math.min(1, STEP_PIECES / (firsts.length + 2 * stride)))
}
