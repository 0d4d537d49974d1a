import { describe, tooLarge } from '../../runtime/error.ts'
import { labelledAlphabet } from '../../runtime/text/labels.ts'
import { createNotation } from '../../runtime/text/state.ts'
import type { Puzzle, State } from '../../runtime/types.ts'
import { grouped } from '../numbers.ts'
import { badDefinition, within } from './fault.ts'
import { compareNames } from './names.ts'

const MAX_GOALS = 100_000

/** The states besides the solved one that count as solved, in the one spelling and order that a table holds. */
export function readGoals(goals: readonly State[], puzzle: Puzzle): string[] | undefined {
  if (!Array.isArray(goals))
    throw badDefinition(`got ${describe(goals)} for "goals", expected an array of states`)
  if (goals.length > MAX_GOALS) {
    throw tooLarge(
      `got ${grouped(goals.length)} goals, expected at most ${grouped(MAX_GOALS)}: give one label in "solved" to pieces whose order does not matter`,
    )
  }
  const alphabet = labelledAlphabet(puzzle)
  const { read, write } = createNotation(puzzle, alphabet)
  const look = alphabet.solved.slice()
  const states = new Set(
    Array.from(goals, (goal, at) => within(`goal ${at + 1}`, () => write(read(goal, look)))),
  )
  states.delete(write(alphabet.solved))
  return states.size ? [...states].sort(compareNames) : undefined
}
