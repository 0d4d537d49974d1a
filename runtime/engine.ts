// What a solver, and each function that takes one, is made of.
import { badArgument } from './arguments.ts'
import { describe } from './error.ts'
import type { Reader } from './layouts/layout.ts'
import type { Look } from './text/alphabet.ts'
import { createMoveReader, type Reading, stoppedAt } from './text/moves.ts'
import { createNotation, type Notation } from './text/state.ts'
import type { Moves, State, Table } from './types.ts'

export interface Engine<Question = unknown> {
  readonly table: Table
  readonly notation: Notation
  readonly reader: Reader<Question>
  /** The question from one state to another. */
  ask(from: State, to?: State): Question
  /** Makes the moves for as long as they can be read and made. */
  replay(from: State, moves: Moves): Reading & { state: Look }
}

/** A solver brings its engine along, so a function from one bundle works on a solver from any other. */
export function engineOf(solver: object): Engine {
  const engine = (solver as { engine?: Engine } | undefined)?.engine
  if (engine) return engine
  throw badArgument(`got ${describe(solver)}, expected a solver from this release, such as loadTable returns`)
}

export function createEngine<Question>(table: Table, reader: Reader<Question>): Engine<Question> {
  const { puzzle } = table
  const { space, ask } = reader
  const notation = createNotation(puzzle, space.alphabet)
  const readMoves = createMoveReader(puzzle, space.permutations)
  const { read } = notation
  // V8 keeps a small array among its objects, where it is slower to reach, unless the buffer comes first.
  const newLook = (): Look => new Uint8Array(new ArrayBuffer(space.alphabet.solved.length))
  const start = newLook()
  const target = newLook()

  return {
    table,
    notation,
    reader,
    ask: (from, to) => ask(read(from, start), to === undefined ? to : read(to, target)),
    replay(from, moves) {
      let [state, next]: Look[] = [read(from, start), target]
      const { path, fault } = readMoves(moves)
      for (let step = 0; step < path.length; step++) {
        if (!space.play(state, path[step], next)) {
          const move = puzzle.moves[path[step]].name
          const expected = `one that ${puzzle.blank ? 'the blank can make' : 'is legal'} in ${notation.write(state)}`
          return { state, ...stoppedAt(path.slice(0, step), move, expected) }
        }
        ;[state, next] = [next, state]
      }
      return { state, path, fault }
    },
  }
}
