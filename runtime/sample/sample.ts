import { badArgument, checkOptions, isBetween } from '../arguments.ts'
import { type Engine, engineOf } from '../engine.ts'
import { brokenTable, tooLarge } from '../error.ts'
import type { Draw, Walker } from '../layouts/layout.ts'
import { seededRandom, unseededRandom } from '../random.ts'
import { checkWayOut } from '../scramble.ts'
import type { Solver, Table } from '../types.ts'
import { drawIndexes } from './draw.ts'
import { type Depths, statesBefore } from './visit.ts'

export interface SampleOptions {
  /** How many moves each state takes. */
  depth?: number | undefined
  /** In place of `depth`: the fewest moves that a state may take. With neither, any state will do. */
  minDepth?: number | undefined
  /** How many states to draw. The default is 1. */
  count?: number | undefined
  /** The same seed draws the same states on every platform. The default is a random one. */
  seed?: number | string | undefined
  /** Count the moves from the solved state to the sample, instead of the way back. */
  fromSolved?: boolean | undefined
}

const OPTION_TYPES = {
  depth: 'number',
  minDepth: 'number',
  count: 'number',
  seed: 'number or string',
  fromSolved: 'boolean',
}

const MAX_COUNT = 10_000_000
/** The states of one call must fit in the heap that an engine allows by default. */
const MAX_CHARACTERS = 250_000_000

/** Draws distinct states uniformly. With the same seed, a larger count only adds to the list. */
export function sample(solver: Pick<Solver, 'table'>, options: SampleOptions = {}): string[] {
  const { count, drawState } = prepare(solver, options, MAX_CHARACTERS)
  const states: string[] = []
  while (states.length < count) states.push(drawState())
  return states
}

/** Draws each state when it is asked for. */
export function* sampleLazily(solver: Pick<Solver, 'table'>, options: SampleOptions): Iterable<string> {
  const { count, drawState } = prepare(solver, options, Infinity)
  for (let drawn = 0; drawn < count; drawn++) yield drawState()
}

function prepare(solver: Pick<Solver, 'table'>, options: SampleOptions, maxCharacters: number) {
  const engine = engineOf(solver)
  const { table, notation, reader } = engine
  // Without a walker, only a question finds out that a table was closed or transferred.
  if (reader.walker) reader.walker.checkOpen()
  else reader.ask(reader.space.alphabet.solved)
  const { depth, minDepth, count = 1, seed, fromSolved } = checkOptions(options, OPTION_TYPES)
  checkWhole('depth', depth)
  checkWhole('minDepth', minDepth)
  checkWhole('count', count)
  checkWhole('seed', seed)
  if (depth !== undefined && minDepth !== undefined)
    throw badArgument('got depth and minDepth, expected one of them')
  if (fromSolved) checkWayOut(reader.space, 'fromSolved')
  const random = seed === undefined ? unseededRandom : seededRandom(seed)
  const looks = (reader.draw ?? drawWhole(engine, count))(depth ?? minDepth ?? 0, depth, fromSolved, random)

  const typical = table.hardest[0] ?? notation.write(reader.space.alphabet.solved)
  const most = Math.min(MAX_COUNT, Math.floor(maxCharacters / typical.length))
  if (count > most) throw tooLarge(`got count ${count}, expected at most ${most}`)
  return { count, drawState: () => notation.write(nextOf(looks)) }
}

/** A whole table knows its depths, so it can refuse a count that they do not hold. */
function drawWhole({ table, reader, ask }: Engine, count: number): Draw {
  const walker = reader.walker as Walker
  return (least, most, fromSolved, random) => {
    const depths = depthsOf(table, least, most)
    if (count > depths.states) {
      const where = `depth ${depths.least}${depths.most > depths.least ? ' or more' : ''}`
      throw badArgument(`got count ${count}, expected at most ${depths.states}, the states at ${where}`)
    }
    const stateOf = (fromSolved && walker.space.target) || walker.space.start
    const indexes = drawIndexes({ table, walker, ask }, depths, random)
    return { next: () => ({ value: stateOf(nextOf(indexes)) }) }
  }
}

function nextOf<Drawn>(draws: Iterator<Drawn>): Drawn {
  const { done, value } = draws.next()
  if (done) throw brokenTable()
  return value
}

function checkWhole(name: string, value: unknown): void {
  if (typeof value === 'number' && !isBetween(value, 0, Number.MAX_SAFE_INTEGER)) {
    throw badArgument(`got ${name} ${value}, expected a whole number from 0 to 2^53 - 1`)
  }
}

function depthsOf(table: Table, least: number, most = table.depthCounts.length - 1): Depths {
  const diameter = table.depthCounts.length - 1
  if (least > diameter) {
    throw badArgument(`got depth ${least}, which has 0 states, expected at most the diameter, ${diameter}`)
  }
  return { least, most, states: statesBefore(table, most + 1) - statesBefore(table, least) }
}
