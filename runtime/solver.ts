import { createEngine, type Engine } from './engine.ts'
import { ShortlexError } from './error.ts'
import { type Reader, UNREACHABLE } from './layouts/layout.ts'
import { NOWHERE } from './spaces/space.ts'
import { createJoiner, lookUp } from './text/join.ts'
import { separatorOf } from './text/moves.ts'
import type { Solver, Table } from './types.ts'

/** Up to this many indexes a solver remembers its answers, in about 2 MB. */
const MAX_REMEMBERED = 40_320

export function createSolver(table: Table, reader: Reader): Solver & { engine: Engine } {
  const engine = createEngine(freeze(table), reader)
  const { notation, ask, replay } = engine
  const { space, trail, firstMove, walk, walker } = reader
  const names = table.puzzle.moves.map((move) => move.name)
  const join = createJoiner(names, separatorOf(table.puzzle))
  const size = walker?.space.size ?? Infinity
  const remembered: (string | null)[] | false = size <= MAX_REMEMBERED && new Array(size)

  const list = (length: number) => lookUp(names, trail, length)
  const spell = (length: number) => join(trail, length)

  function follow<Answer>(question: unknown, answer: (length: number) => Answer): Answer | null {
    const length = walk(question)
    return length === UNREACHABLE ? null : answer(length)
  }

  return {
    table,
    engine,
    solved: notation.write(space.alphabet.solved),
    solve(from, to) {
      const question = ask(from, to)
      if (!remembered || question === NOWHERE) return follow(question, spell)
      const index = question as number
      if (remembered[index] === undefined) remembered[index] = follow(index, spell)
      return remembered[index]
    },
    path: (from, to) => follow(ask(from, to), list),
    distance: (from, to) => follow(ask(from, to), Number),
    hint: (from, to) => names[firstMove(ask(from, to))] ?? null,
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
