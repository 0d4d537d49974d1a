import { type CreateSpace, createEngine } from './engine.ts'
import { ShortlexError } from './error.ts'
import { NOWHERE } from './spaces/space.ts'
import { createJoiner, lookUp } from './text/join.ts'
import { separatorOf } from './text/moves.ts'
import type { Solver, Table } from './types.ts'
import { UNREACHABLE } from './walk.ts'

/** Up to this many indexes a solver remembers its answers, in about 2 MB. */
const MAX_REMEMBERED = 40_320

export function createSolver(table: Table, createSpace: CreateSpace): Solver & { createSpace: CreateSpace } {
  const { space, notation, walker, locate, replay } = createEngine(freeze(table), createSpace)
  const { trail, firstMove, walk } = walker
  const names = table.puzzle.moves.map((move) => move.name)
  const join = createJoiner(names, separatorOf(table.puzzle))
  const remembered: (string | null)[] | false = space.size <= MAX_REMEMBERED && new Array(space.size)

  const list = (length: number) => lookUp(names, trail, length)
  const spell = (length: number) => join(trail, length)

  function follow<Answer>(index: number, answer: (length: number) => Answer): Answer | null {
    const length = walk(index)
    return length === UNREACHABLE ? null : answer(length)
  }

  return {
    table,
    createSpace,
    solved: notation.write(space.alphabet.solved),
    solve(from, to) {
      const index = locate(from, to)
      if (!remembered || index === NOWHERE) return follow(index, spell)
      if (remembered[index] === undefined) remembered[index] = follow(index, spell)
      return remembered[index]
    },
    path: (from, to) => follow(locate(from, to), list),
    distance: (from, to) => follow(locate(from, to), Number),
    hint: (from, to) => names[firstMove(locate(from, to))] ?? null,
    apply(from, moves) {
      const { state, fault } = replay(from, moves)
      if (fault) throw new ShortlexError('BAD_MOVE', fault.message)
      return notation.write(state)
    },
  }
}

/** Freezes everything but the codes, which JavaScript cannot freeze. */
function freeze<Value>(value: Value): Value {
  if (Object(value) === value && !ArrayBuffer.isView(value)) {
    Object.values(Object.freeze(value as object)).forEach(freeze)
  }
  return value
}
