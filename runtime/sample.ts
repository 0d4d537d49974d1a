import { badArgument, checkOptions, isBetween } from './arguments.ts'
import { drawIndexes } from './draw.ts'
import { engineOf } from './engine.ts'
import { describe, ShortlexError } from './error.ts'
import { seededRandom } from './random.ts'
import type { Solver } from './types.ts'

export interface SampleOptions {
  /** How many moves each state takes. */
  depth?: number
  /** In place of `depth`: the fewest moves that a state may take. With neither, any state will do. */
  minDepth?: number
  /** How many states to draw. The default is 1. */
  count?: number
  /** The same seed draws the same states on every platform. The default is a random one. */
  seed?: number | string
  /** Count the moves from the solved state to the sample, instead of the way back. */
  fromSolved?: boolean
}

const MAX_COUNT = 10_000_000
/** The states of one call must fit in the heap that an engine allows by default. */
const MAX_CHARACTERS = 500_000_000

/** Draws distinct states uniformly. With the same seed, a larger count only adds to the list. */
export function sample(solver: Solver, options: SampleOptions = {}): string[] {
  const states = sampleLazily(solver, options)
  const most = Math.floor(MAX_CHARACTERS / (2 * solver.table.hardest[0].length))
  if ((options.count ?? 1) > most) {
    throw new ShortlexError(
      'TOO_LARGE',
      `got count ${options.count}, expected at most ${most} states of this length`,
    )
  }
  return [...states]
}

/** Checks the options at once, and spells each state when it is asked for. */
export function sampleLazily(solver: Solver, options: SampleOptions): Iterable<string> {
  const engine = engineOf(solver)
  const { table, space, notation } = engine
  checkOptions(options, {
    depth: 'number',
    minDepth: 'number',
    count: 'number',
    seed: 'number or string',
    fromSolved: 'boolean',
  })
  const { depth, minDepth, count = 1, seed = Math.floor(Math.random() * 2 ** 53), fromSolved } = options
  for (const [name, value] of Object.entries({ depth, minDepth, count, seed })) {
    if (typeof value === 'number' && !isBetween(value, 0, Number.MAX_SAFE_INTEGER)) {
      throw badArgument(`got ${name} ${describe(value)}, expected a whole number from 0 to 2^53 - 1`)
    }
  }
  if (depth !== undefined && minDepth !== undefined)
    throw badArgument('got depth and minDepth, expected one of them')
  const stateOf = fromSolved ? space.target : space.start
  if (!stateOf) {
    throw badArgument(
      'got fromSolved, but this table knows only the way to the solved state, and some of its moves are one-way',
    )
  }

  const diameter = table.depthCounts.length - 1
  const [least, most] = [depth ?? minDepth ?? 0, depth ?? diameter]
  if (least > diameter) {
    throw badArgument(`got depth ${least}, which has 0 states, expected at most the diameter, ${diameter}`)
  }
  const states = table.depthCounts.slice(least, most + 1).reduce((sum, n) => sum + n)
  if (count > states) {
    const depths = `depth ${least}${most > least ? ' or more' : ''}`
    throw badArgument(`got count ${count}, expected at most ${states}, the states at ${depths}`)
  }
  if (count > MAX_COUNT)
    throw new ShortlexError('TOO_LARGE', `got count ${count}, expected at most ${MAX_COUNT}`)

  return (function* () {
    for (const index of drawIndexes(engine, { least, most, states }, count, seededRandom(seed))) {
      yield notation.write(stateOf(index))
    }
  })()
}
