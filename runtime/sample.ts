import { badArgument, checkOptions, solverTable } from './arguments.ts'
import { describe, ShortlexError } from './error.ts'
import { type Random, seededRandom } from './random.ts'
import { factorial, identity, invert, rankFrom, relabel, unrank } from './spaces/cantor.ts'
import { isBetween } from './table/schema.ts'
import { statesOf } from './text/moves.ts'
import { formatState, parseState } from './text/state.ts'
import type { Solver, Table } from './types.ts'
import { brokenTable, createWalker } from './walk.ts'

export interface SampleOptions {
  /** How many moves each state takes. */
  depth: number
  /** How many states to draw. The default is 1. */
  count?: number
  /** The same seed draws the same states on every platform. The default is a random one. */
  seed?: number
  /** Count the moves from the solved state to the sample, instead of the way back. */
  fromSolved?: boolean
}

const MAX_COUNT = 10_000_000

/** Draws distinct states that take exactly `depth` moves to solve, uniformly. */
export function sample(solver: Solver, options: SampleOptions): string[] {
  const table = solverTable(solver)
  checkOptions(options, { depth: 'number', count: 'number', seed: 'number', fromSolved: 'boolean' })
  const { depth, count = 1, seed = Math.floor(Math.random() * 2 ** 53), fromSolved } = options
  checkRequest(table, depth, count, seed)
  const random = seededRandom(seed)
  const ranks = guess(table, depth, count, random) ?? enumerate(table, depth, count, random)
  // A rank's depth is the way there. The way back from a state is the way to its inverse.
  const state = new Uint8Array(table.puzzle.pieces)
  return ranks.map((rank) => formatState(fromSolved ? unrank(rank, state) : invert(unrank(rank, state))))
}

function checkRequest({ depthCounts }: Table, depth: number, count: number, seed: number): void {
  for (const [name, value] of Object.entries({ depth, count, seed })) {
    if (!isBetween(value, 0, Number.MAX_SAFE_INTEGER)) {
      throw badArgument(`got ${name} ${describe(value)}, expected a whole number from 0 to 2^53 - 1`)
    }
  }
  const diameter = depthCounts.length - 1
  if (depth > diameter) {
    throw badArgument(`got depth ${depth}, which has 0 states, expected at most the diameter, ${diameter}`)
  }
  if (count > depthCounts[depth]) {
    throw badArgument(
      `got count ${count}, expected at most ${depthCounts[depth]}, the states at depth ${depth}`,
    )
  }
  if (count > MAX_COUNT)
    throw new ShortlexError('TOO_LARGE', `got count ${count}, expected at most ${MAX_COUNT}`)
}

/** For common depths: try random ranks. Declines, or gives up, where enumerating is cheaper. */
function guess(table: Table, depth: number, count: number, random: Random): number[] | undefined {
  const { puzzle, depthCounts } = table
  const states = factorial(puzzle.pieces)
  const enumerationSteps = depthCounts.slice(0, depth).reduce((sum, n) => sum + n, 0) * puzzle.moves.length
  const stepsPerGuess = 1 + depthCounts.reduce((sum, n, level) => sum + n * level, 0) / states
  const expectedGuesses = (count * states) / (depthCounts[depth] - count + 1)
  let budget = enumerationSteps / stepsPerGuess
  if (4 * expectedGuesses > budget) return undefined

  const { walk } = createWalker(table)
  const ranks = new Set<number>()
  while (ranks.size < count) {
    if (budget-- < 0) return undefined
    const rank = random(states)
    if (walk(rank) === depth) ranks.add(rank)
  }
  return [...ranks]
}

/** For rare depths: number the states of the depth in the order they are met, and draw numbers. */
function enumerate(table: Table, depth: number, count: number, random: Random): number[] {
  const slots = drawSlots(table.depthCounts[depth], count, random)
  const ranks = new Array<number>(count)
  let met = 0
  for (const rank of ranksAt(table, depth)) {
    const slot = slots.get(met)
    if (slot !== undefined) ranks[slot] = rank
    slots.delete(met++)
    if (!slots.size) return ranks
  }
  throw brokenTable()
}

/** Maps `count` distinct numbers below `limit` to their places in the result: a partial shuffle. */
function drawSlots(limit: number, count: number, random: Random): Map<number, number> {
  const slots = new Map<number, number>()
  const swapped = new Map<number, number>()
  for (let slot = 0; slot < count; slot++) {
    const pick = slot + random(limit - slot)
    slots.set(swapped.get(pick) ?? pick, slot)
    swapped.set(pick, swapped.get(slot) ?? slot)
  }
  return slots
}

/** The codes form a tree with the solved state at its root. This climbs it depth first. */
function* ranksAt(table: Table, depth: number): Generator<number> {
  const { puzzle, depthCounts, hardest } = table
  if (depth === 0) return yield 0
  // The rarest depth is often the last one, and then the table may list all of it.
  if (depth === depthCounts.length - 1 && hardest.length === depthCounts[depth]) {
    const rank = rankFrom(identity(puzzle.pieces))
    return yield* hardest.map((state) => rank(parseState(state, puzzle, identity(puzzle.pieces))))
  }
  const { firstMove } = createWalker(table)
  const moves = statesOf(puzzle)
  const rankChild = moves.map(invert).map(rankFrom)
  const branch = Array.from({ length: depth }, () => identity(puzzle.pieces))
  const nextMove = new Uint8Array(depth)
  for (let level = 0; level >= 0; ) {
    if (nextMove[level] === moves.length) {
      nextMove[level--] = 0
      continue
    }
    const move = nextMove[level]++
    const child = rankChild[move](branch[level])
    if (child === 0 || firstMove(child) !== move) continue
    if (level + 1 === depth) yield child
    else relabel(moves[move], branch[level], branch[++level])
  }
}
