import { engineOf } from '../../../runtime/engine.ts'
import { areEqual } from '../../../runtime/permutation.ts'
import { sampleLazily } from '../../../runtime/sample.ts'
import { countsFromSolved } from '../../../runtime/table/format.ts'
import { separatorOf } from '../../../runtime/text/moves.ts'
import type { Solver } from '../../../runtime/types.ts'
import {
  atMostOne,
  EXIT,
  type Exit,
  FLAG,
  NO_ARGUMENTS,
  parse,
  TEXT,
  usage,
  wholeNumber,
} from '../command.ts'
import { fault } from '../fault.ts'
import { print, printJson } from '../io/output.ts'
import { coverageOf, openSolver, TABLE_OPTIONS } from '../io/table.ts'

export async function run(args: string[]): Promise<Exit> {
  const options = {
    ...TABLE_OPTIONS,
    depth: TEXT,
    'min-depth': TEXT,
    count: TEXT,
    seed: TEXT,
    'from-solved': FLAG,
    scramble: FLAG,
    json: FLAG,
  }
  const { values } = parse(args, options, [0], `${NO_ARGUMENTS}; how many to draw goes after --count`)
  const { seed, 'from-solved': fromSolved } = values
  const depth = wholeNumber('depth', values.depth)
  const minDepth = wholeNumber('min-depth', values['min-depth'])
  const count = wholeNumber('count', values.count)
  atMostOne({ '--depth': depth, '--min-depth': minDepth })
  // Most likely a shell variable that was never set, and every run would draw the same.
  if (seed === '') throw usage('got an empty --seed, expected a number or some text')

  const solver = await openSolver(values)
  const scrambleOf = values.scramble ? scrambler(solver) : undefined
  const depthOf = (state: string) =>
    fromSolved && countsFromSolved(solver.table)
      ? solver.distance(solver.solved, state)
      : solver.distance(state)
  for (const state of sampleLazily(solver, { depth, minDepth, count, seed, fromSolved })) {
    const scramble = scrambleOf?.(state)
    if (values.json) printJson({ state, depth: depth ?? depthOf(state), scramble })
    else print(`${scramble ?? state}\n`)
  }
  return EXIT.answer
}

/** Gives a shortest way from the solved state to another. */
function scrambler(solver: Solver): (state: string) => string | null {
  const { table, space, notation, walker, locate } = engineOf(solver)
  const { puzzle } = table
  if (!space.target) {
    throw fault(
      'got --scramble, but this table counts its depths to the solved state, and some of its moves are one-way',
    )
  }
  if (coverageOf(table) === 'any') return (state) => solver.solve(solver.solved, state)

  // This table has no other target, so the scramble is the solution undone.
  const separator = separatorOf(puzzle)
  let [before, after, undone] = [0, 1, 2].map(() => space.alphabet.solved.slice())
  return (state) => {
    const solution = walker.trail.subarray(0, walker.walk(locate(state)))
    const names: string[] = []
    notation.read(state, before)
    for (const move of solution) {
      space.play(before, move, after)
      const undo = puzzle.moves.findIndex(
        (_, back) => space.play(after, back, undone) && areEqual(undone, before),
      )
      names.unshift(puzzle.moves[undo].name)
      ;[before, after] = [after, before]
    }
    return names.join(separator)
  }
}
