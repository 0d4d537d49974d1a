// The functions that take a solver, for an ordinary one and for a fetched one. Only `shortlex/table` exports
// them in this form, so the entries that cannot fetch carry none of it.
import * as best from '../best.ts'
import { check as checkNow, type Verdict } from '../check.ts'
import { type Info, info as infoNow } from '../info.ts'
import { type SampleOptions, sample as sampleNow } from '../sample/sample.ts'
import { scramble as scrambleNow } from '../scramble.ts'
import { separatorOf } from '../text/moves.ts'
import type { Moves, Solver, State } from '../types.ts'
import { copyOf, type FetchedSolver } from './fetch.ts'
import type { Remote } from './retry.ts'

/** Every move that begins a shortest answer, in order. None if the states are equal or there is no way. */
export function bestMoves<Name extends string>(
  solver: Pick<Solver<Name>, 'table' | 'hint'>,
  from: State,
  to?: State,
): Name[]
export function bestMoves(solver: FetchedSolver, from: State, to?: State): Promise<string[]>
export function bestMoves(solver: object, from: State, to?: State) {
  return call(best.bestMoves, solver, from, to)
}

/** Judges someone else's answer, where null claims that there is none. Bad states throw. */
export function check(
  solver: Pick<Solver, 'table' | 'path' | 'distance'>,
  from: State,
  to: State | undefined,
  moves: Moves | null,
): Verdict
export function check(
  solver: FetchedSolver,
  from: State,
  to: State | undefined,
  moves: Moves | null,
): Promise<Verdict>
export function check(solver: object, from: State, to: State | undefined, moves: Moves | null) {
  return call(checkNow, solver, from, to, moves)
}

/** A shortest way from the solved state to another, or null if there is none. */
export function scramble(solver: Pick<Solver, 'table' | 'solved' | 'solve'>, state: State): string | null
export function scramble(solver: FetchedSolver, state: State): Promise<string | null>
export function scramble(solver: object, state: State) {
  return call(scrambleNow, solver, state)
}

/** Draws distinct states uniformly. With the same seed, a larger count only adds to the list. */
export function sample(solver: Pick<Solver, 'table'>, options?: SampleOptions): string[]
export function sample(solver: FetchedSolver, options?: SampleOptions): Promise<string[]>
export function sample(solver: object, options: SampleOptions = {}) {
  const remote = remoteOf(solver)
  if (!remote || Object(options) !== options) return call(sampleNow, solver, options)
  // Every run must make the same guesses, or it would never stop lacking pages.
  const { seed = Math.floor(Math.random() * 2 ** 53) } = options
  const seeded = { ...options, seed }
  return remote.retry(() => sampleNow(remote.solver, seeded), true)
}

/** What follows from a table, beyond the fields that it holds. It needs no page, so it is never a promise. */
export function info(solver: Pick<Solver, 'table'> | FetchedSolver): Info {
  return infoNow(remoteOf(solver)?.solver ?? (solver as Solver))
}

/** Every shortest answer, in order, each found when it is asked for. None if there is no way. */
export function solutions(solver: Pick<Solver, 'table'>, from: State, to?: State): IterableIterator<string>
export function solutions(solver: FetchedSolver, from: State, to?: State): AsyncIterableIterator<string>
export function solutions(solver: object, from: State, to?: State): Iterable<string> | AsyncIterable<string> {
  return remoteOf(solver)
    ? fetchedSolutions(solver as FetchedSolver, copyOf(from), copyOf(to))
    : best.solutions(solver as Solver, from, to)
}

/** A generator that has thrown cannot run again, so each state on the way is a query of its own. */
async function* fetchedSolutions(solver: FetchedSolver, from: State, to?: State): AsyncGenerator<string> {
  if ((await solver.distance(from, to)) === null) return
  const beginnings: string[][] = [[]]
  for (let made = beginnings.pop(); made; made = beginnings.pop()) {
    const moves = await bestMoves(solver, await solver.apply(from, made), to)
    if (!moves.length) yield made.join(separatorOf(solver.table.puzzle))
    for (const move of moves.reverse()) beginnings.push([...made, move])
  }
}

function call<Args extends unknown[], Result>(
  query: (solver: Solver, ...args: Args) => Result,
  solver: object,
  ...args: Args
): Result | Promise<Result> {
  const remote = remoteOf(solver)
  if (!remote) return query(solver as Solver, ...args)
  const copies = args.map(copyOf) as Args
  return remote.retry(() => query(remote.solver, ...copies))
}

function remoteOf(solver: object): Remote | undefined {
  return (solver as { remote?: Remote } | undefined)?.remote
}
