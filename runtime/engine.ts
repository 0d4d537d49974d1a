// What a solver, and each function that takes one, is made of.
import { badArgument } from './arguments.ts'
import { describe } from './error.ts'
import { cantorSpace } from './spaces/cantor.ts'
import type { Plan, Space } from './spaces/space.ts'
import type { Look } from './text/alphabet.ts'
import { createMoveReader, type Reading, stoppedAt } from './text/moves.ts'
import { createNotation, type Notation } from './text/state.ts'
import type { Moves, State, Table } from './types.ts'
import { checkAttached, createWalker, type Walker } from './walk.ts'

export type CreateSpace = (plan: Plan) => Space

export interface Engine {
  readonly table: Table
  readonly space: Space
  readonly notation: Notation
  readonly walker: Walker
  /** The index of the question from one state to another, or NOWHERE. */
  locate(from: State, to?: State): number
  /** Makes the moves for as long as they can be read and made. */
  replay(from: State, moves: Moves): Reading & { state: Look }
}

const engines = /* @__PURE__ */ new WeakMap<Table, Engine>()

/** A solver from another bundle brings its own space, so this one need carry no more than the default. */
export function engineOf(solver: { table: Table; createSpace?: CreateSpace }): Engine {
  if (!solver?.table || (solver.table.space && !solver.createSpace))
    throw badArgument(`got ${describe(solver)}, expected a solver, such as loadTable returns`)
  checkAttached(solver.table.codes)
  return engines.get(solver.table) ?? createEngine(solver.table, solver.createSpace ?? cantorSpace)
}

export function createEngine(table: Table, createSpace: CreateSpace): Engine {
  const { puzzle } = table
  const space = createSpace(table)
  const notation = createNotation(puzzle, space.alphabet)
  const walker = createWalker(table, space)
  const readMoves = createMoveReader(puzzle)
  const { solved } = space.alphabet
  const { read } = notation
  const { locate } = walker
  // V8 keeps a small array among its objects, where it is slower to reach, unless the buffer comes first.
  const newLook = (): Look => new Uint8Array(new ArrayBuffer(solved.length))
  const start = newLook()
  const target = newLook()

  const engine: Engine = {
    table,
    space,
    notation,
    walker,
    locate: (from, to) => locate(read(from, start), to === undefined ? solved : read(to, target)),
    replay(from, moves) {
      let [state, next]: Look[] = [read(from, start), target]
      const { path, fault } = readMoves(moves)
      for (let step = 0; step < path.length; step++) {
        if (!space.play(state, path[step], next)) {
          const move = puzzle.moves[path[step]].name
          const expected = `one that the blank can make in ${notation.write(state)}`
          return { state, ...stoppedAt(path.slice(0, step), move, expected) }
        }
        ;[state, next] = [next, state]
      }
      return { state, path, fault }
    },
  }
  engines.set(table, engine)
  return engine
}
