import { engineOf } from './engine.ts'
import { newCursor } from './spaces/space.ts'
import type { Solver, State } from './types.ts'

/** Every move that begins a shortest answer, in order. None if the states are equal or there is no way. */
export function bestMoves<Name extends string>(
  solver: Pick<Solver<Name>, 'table' | 'hint'>,
  from: State,
  to?: State,
): Name[] {
  const { table, space, walker, locate } = engineOf(solver)
  const index = locate(from, to)
  const distance = walker.walk(index)
  if (distance <= 0) return []
  const [cursor, next] = [newCursor(), newCursor()]
  space.seek(index, cursor)
  const best = table.puzzle.moves.filter(
    (_, move) => walker.walk(space.forward(cursor, move, next)) === distance - 1,
  )
  return best.map(({ name }) => name as Name)
}
