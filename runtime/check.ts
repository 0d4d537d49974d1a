import { solverTable } from './arguments.ts'
import { separatorOf, splitMoves } from './text/moves.ts'
import type { Moves, Solver, State } from './types.ts'

export type Verdict =
  /** The solver's own answer. `length` is null where that is "unreachable". */
  | { verdict: 'canonical'; length: number | null }
  /** As short as the solver's answer, which is `canonical`. */
  | { verdict: 'optimal'; length: number; canonical: string }
  /** Reaches the target with `excess` more moves than it takes. */
  | { verdict: 'longer'; length: number; excess: number; canonical: string }
  /** Ends at `reached`, which is not the target. `canonical` is null if nothing reaches it. */
  | { verdict: 'wrong'; length: number; reached: string; canonical: string | null }
  /** Move number `position`, counted from 1, is not one of the puzzle's. */
  | { verdict: 'malformed'; position: number; move: string }

/** Judges someone else's answer, where null claims that there is none. Bad states throw. */
export function check(solver: Solver, from: State, to: State, moves: Moves | null): Verdict {
  const { puzzle } = solverTable(solver)
  const best = solver.path(from, to)
  if (moves === null && !best) return { verdict: 'canonical', length: null }
  const separator = separatorOf(puzzle)
  const path = splitMoves(moves === null ? [] : moves, separator)
  const names = puzzle.moves.map((move) => move.name)
  const unknown = path.findIndex((name) => !names.includes(name))
  if (unknown >= 0) return { verdict: 'malformed', position: unknown + 1, move: path[unknown] }

  const { length } = path
  if (moves !== null && length === best?.length && path.every((name, step) => name === best[step])) {
    return { verdict: 'canonical', length }
  }
  const reached = solver.apply(from, path)
  if (!best || moves === null || reached !== solver.apply(to, [])) {
    return { verdict: 'wrong', length, reached, canonical: best?.join(separator) ?? null }
  }
  const canonical = best.join(separator)
  const excess = length - best.length
  return excess ? { verdict: 'longer', length, excess, canonical } : { verdict: 'optimal', length, canonical }
}
