// The shortest answers other than the smallest.
import { type Engine, engineOf } from './engine.ts'
import { separatorOf } from './text/moves.ts'
import type { Solver, State } from './types.ts'

/** Every move that begins a shortest answer, in order. None if the states are equal or there is no way. */
export function bestMoves<Name extends string>(
  solver: Pick<Solver<Name>, 'table' | 'hint'>,
  from: State,
  to?: State,
): Name[] {
  const engine = engineOf(solver)
  const question = engine.ask(from, to)
  return Array.from(stepsCloser(engine, question, engine.reader.walk(question)), ({ name }) => name as Name)
}

/** Every shortest answer, in order, each found when it is asked for. None if there is no way. Bad states throw at once. */
export function solutions(solver: Pick<Solver, 'table'>, from: State, to?: State): IterableIterator<string> {
  const engine = engineOf(solver)
  const question = engine.ask(from, to)
  return answersTo(engine, question, engine.reader.walk(question))
}

/** Depth first, with a stack of its own: an answer can have more moves than an engine allows calls. */
function* answersTo(engine: Engine, question: unknown, distance: number): Generator<string> {
  if (distance === 0) yield ''
  const separator = separatorOf(engine.table.puzzle)
  const branch = [stepsCloser(engine, question, distance)]
  const names: string[] = []
  while (branch.length) {
    const { value: step } = branch[branch.length - 1].next()
    if (!step) {
      branch.pop()
      continue
    }
    names[branch.length - 1] = step.name
    if (branch.length === distance) yield names.join(separator)
    else branch.push(stepsCloser(engine, step.rest, distance - branch.length))
  }
}

/** The moves after which a question that is `distance` moves from its goal is one less. */
function* stepsCloser({ table, reader }: Engine, question: unknown, distance: number) {
  if (distance <= 0) return
  const steps = table.puzzle.moves.map(({ name }, move) => ({ name, rest: reader.after(question, move) }))
  for (const step of steps) if (reader.walk(step.rest, distance - 1) === distance - 1) yield step
}
