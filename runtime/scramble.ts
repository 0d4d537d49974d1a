import { badArgument } from './arguments.ts'
import { engineOf } from './engine.ts'
import { UNREACHABLE } from './layouts/layout.ts'
import { areEqual } from './permutation.ts'
import type { Space } from './spaces/space.ts'
import { separatorOf } from './text/moves.ts'
import type { Solver, State } from './types.ts'

/** A shortest way from the solved state to another, or null if there is none. */
export function scramble(solver: Pick<Solver, 'table' | 'solved' | 'solve'>, state: State): string | null {
  const { table, notation, reader, ask } = engineOf(solver)
  const { puzzle } = table
  const { alphabet, covers, play } = reader.space
  checkWayOut(reader.space, 'a scramble to find')
  if (covers === 'any') return solver.solve(solver.solved, state)

  // The table has no other target, so the scramble is the solution undone.
  const length = reader.walk(ask(state))
  if (length === UNREACHABLE) return null
  let [before, after, undone] = [0, 1, 2].map(() => alphabet.solved.slice())
  notation.read(state, before)
  const names = Array.from(reader.trail.subarray(0, length), (move) => {
    play(before, move, after)
    const undo = puzzle.moves.findIndex((_, back) => play(after, back, undone) && areEqual(undone, before))
    ;[before, after] = [after, before]
    return puzzle.moves[undo].name
  })
  return names.reverse().join(separatorOf(puzzle))
}

/** Refuses what needs the way from the solved state, where a table cannot tell it. */
export function checkWayOut({ covers, countsFromSolved, isReversible }: Space, got: string): void {
  if (covers !== 'goals' && (countsFromSolved || isReversible)) return
  const goal =
    covers === 'goals' ? 'any of several goals' : 'the solved state, and some of its moves are one-way'
  throw badArgument(`got ${got}, but this table counts its depths to ${goal}`)
}
