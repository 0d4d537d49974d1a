import { engineOf } from './engine.ts'
import { separatorOf } from './text/moves.ts'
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
  /** Move number `position`, counted from 1, is not one of the puzzle's, or cannot be made. */
  | { verdict: 'malformed'; position: number; move: string; reason: string }

/** Judges someone else's answer, where null claims that there is none. Bad states throw. */
export function check(
  solver: Pick<Solver, 'table' | 'path'>,
  from: State,
  to: State | undefined,
  moves: Moves | null,
): Verdict {
  const { table, notation, reader, ask, replay } = engineOf(solver)
  const best = solver.path(from, to)
  if (moves === null && !best) return { verdict: 'canonical', length: null }
  const { state, path, fault } = replay(from, moves === null ? [] : moves)
  const { length } = path
  if (fault) return { verdict: 'malformed', position: length + 1, move: fault.move, reason: fault.message }

  const isBest = (move: number, step: number) => table.puzzle.moves[move].name === best?.[step]
  if (moves !== null && length === best?.length && path.every(isBest)) return { verdict: 'canonical', length }
  const reached = notation.write(state)
  const canonical = best?.join(separatorOf(table.puzzle)) ?? null
  // A table may serve a target from itself alone, so it is asked only where any goal will do.
  const hasArrived =
    to === undefined ? reader.walk(ask(reached), 0) === 0 : reached === notation.write(replay(to, []).state)
  if (!best || canonical === null || moves === null || !hasArrived) {
    return { verdict: 'wrong', length, reached, canonical }
  }
  const excess = length - best.length
  return excess ? { verdict: 'longer', length, excess, canonical } : { verdict: 'optimal', length, canonical }
}
