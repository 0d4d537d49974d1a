// Every kind of puzzle, in every layout, against the oracle.
import { generateTable } from 'shortlex/generator'
import { bestMoves, check, loadTable, type Solver, sample, solutions } from 'shortlex/table'
import { describe, expect, test } from 'vitest'
import { failure, firstOf } from './helpers.ts'
import { everyWay, type Oracle, oracleOf, type PlainDefinition } from './oracles.ts'
import { KINDS, layoutsFor, type Random, randomFrom, randomPuzzle, shuffled } from './puzzles.ts'
import { isCovered, questionsBeyond } from './questions.ts'

const SEEDS = [0, 1, 2, 3, 4, 5, 6, 7]
const STARTS_A_TARGET = 60
const SOLUTIONS = 5

/** Holds every kind of query to the oracle's paths, for starts that reach the target and for some others. */
function expectAnswers(solvers: Solver[], oracle: Oracle, target: string, others: string[], random: Random) {
  const paths = oracle.pathsTo(target)
  const separator = oracle.names.every((name) => name.length === 1) ? '' : ' '
  for (const solver of solvers) {
    expect([...paths].filter(([state, path]) => `${solver.path(state, target)}` !== `${path}`)).toEqual([])
  }
  for (const state of [target, ...shuffled([...paths.keys()], random).slice(0, STARTS_A_TARGET), ...others]) {
    const path = paths.get(state) ?? null
    const answer = path?.join(separator) ?? null
    const isBest = (name: string) =>
      path && paths.get(oracle.play(state, name) ?? '')?.length === path.length - 1
    for (const solver of solvers) {
      expect({
        state,
        solve: solver.solve(state, target),
        path: solver.path(oracle.split(state), target),
        distance: solver.distance(state, target),
        hint: solver.hint(state, target),
        best: bestMoves(solver, state, target),
        all: firstOf(solutions(solver, state, target), SOLUTIONS),
        reached: solver.apply(state, answer ?? ''),
        verdict: check(solver, state, target, answer),
      }).toEqual({
        state,
        solve: answer,
        path,
        distance: path?.length ?? null,
        hint: path?.[0] ?? null,
        best: oracle.names.filter(isBest),
        all: firstOf(everyWay(oracle, paths, state), SOLUTIONS).map((way) => way.join(separator)),
        reached: path ? target : state,
        verdict: { verdict: 'canonical', length: path?.length ?? null },
      })
    }
  }
}

/** The same pieces in another order, which the moves may well not reach. */
function scatter(oracle: Oracle, { twists }: PlainDefinition, random: Random): string {
  const pieces = oracle.split(oracle.solved)
  const bags = pieces.map((_, at) => twists?.[at] ?? 1)
  const left = shuffled([...pieces.keys()], random)
  const draw = (bag: number) =>
    left.splice(
      left.findIndex((at) => bags[at] === bag),
      1,
    )[0]
  return oracle.join(bags.map((bag) => pieces[draw(bag)]))
}

describe.each(KINDS.flatMap((kind) => SEEDS.map((seed) => [kind, seed] as const)))(
  '%s %i',
  async (kind, seed) => {
    const definition = randomPuzzle(kind, seed)
    const oracle = oracleOf(definition)
    const { solved } = oracle
    const files = await Promise.all(layoutsFor(seed).map((layout) => generateTable(definition, { layout })))
    const solvers = files.map((file) => loadTable(file))
    const { space, depthCounts } = solvers[0].table
    const toSolved = oracle.pathsTo(solved)
    const fromSolved = oracle.pathsFrom(solved)

    test('answers to the solved state', () => {
      const random = randomFrom(seed)
      const others = SEEDS.map(() => scatter(oracle, definition, random))
      expectAnswers(solvers, oracle, solved, others, random)
      for (const solver of solvers) {
        expect(solver.solved).toBe(solved)
        expect(others.map((state) => solver.path(state))).toEqual(
          others.map((state) => toSolved.get(state) ?? null),
        )
      }
    })

    test('answers to another target, or says that it cannot', () => {
      const random = randomFrom(seed)
      const reached = shuffled([...fromSolved.keys()], random).slice(0, 2)
      const scattered = [scatter(oracle, definition, random), scatter(oracle, definition, random)]
      for (const target of [...reached, ...scattered].filter((state) => state !== solved)) {
        if (isCovered(definition, target)) {
          expectAnswers(solvers, oracle, target, [solved, ...scattered], random)
          continue
        }
        for (const { from, to, answer } of questionsBeyond(definition, target)) {
          const ask = () => solvers[0].path(from, to)
          if (answer === 'BAD_TARGET') expect(ask).toThrow(failure(answer, /generate/))
          else expect(ask()).toEqual(answer)
        }
      }
    })

    test('plays and judges a random walk', () => {
      const random = randomFrom(seed)
      for (const start of shuffled([...toSolved.keys()], random).slice(0, 20)) {
        const moves: string[] = []
        let state = start
        for (let step = 0; step < 4; step++) {
          const name = oracle.names[random(oracle.names.length)]
          const next = oracle.play(state, name)
          if (next === undefined) {
            expect(() => solvers[0].apply(state, [name])).toThrow(failure('BAD_MOVE', /blank/))
            const verdict = {
              verdict: 'malformed',
              position: moves.length + 1,
              move: name,
              reason: expect.stringContaining(state),
            }
            expect(check(solvers[0], start, solved, [...moves, name, name])).toEqual(verdict)
          } else moves.push(name)
          state = next ?? state
        }
        const [best = [], rest] = [toSolved.get(start), toSolved.get(state)]
        const whole = [...moves, ...(rest ?? [])]
        const verdict =
          whole.length > best.length ? 'longer' : `${whole}` === `${best}` ? 'canonical' : 'optimal'
        expect(solvers[0].apply(start, moves.join(' '))).toBe(state)
        expect(check(solvers[0], start, solved, whole).verdict).toBe(rest ? verdict : 'wrong')
      }
    })

    test('draws each depth whole, and the same in every layout', () => {
      const statesAt = (paths: typeof toSolved, depth: number) =>
        [...paths].flatMap(([state, path]) => (path.length === depth ? [state] : [])).sort()
      depthCounts.forEach((count, depth) => {
        const [first, ...others] = solvers.map((solver) => sample(solver, { depth, count, seed }))
        for (const other of others) expect(other).toEqual(first)
        expect(first.sort()).toEqual(statesAt(toSolved, depth))
        const drawAway = () => sample(solvers[0], { depth, count, seed, fromSolved: true }).sort()
        if (seed % 2 && (space === 'arrangement' || space === 'sliding') && throws(drawAway)) {
          expect(drawAway).toThrow(failure('BAD_ARGUMENT', /one-way/))
        } else expect(drawAway()).toEqual(statesAt(fromSolved, depth))
      })
      for (const minDepth of [0, depthCounts.length >> 1]) {
        const deep = [...toSolved].flatMap(([state, path]) => (path.length >= minDepth ? [state] : []))
        for (const solver of solvers) {
          expect(sample(solver, { minDepth, count: deep.length, seed }).sort()).toEqual(deep.sort())
        }
      }
    })
  },
)

function throws(act: () => unknown): boolean {
  try {
    act()
    return false
  } catch {
    return true
  }
}

test('a promise, a bare table, a number for a move and a zero before a label are each refused', async () => {
  const pending = generateTable({ solved: 'red red green', moves: { 2: '213', 3: '321' } })
  expect(() => loadTable(pending)).toThrow(failure('BAD_ARGUMENT', /promise/))
  const solver = loadTable(await pending)
  expect(() => sample({ table: solver.table })).toThrow(failure('BAD_ARGUMENT', /expected a solver/))
  expect(() => solver.apply(solver.solved, [2])).toThrow(failure('BAD_MOVE', /as a string/))
  expect(() => solver.solve('0green red red')).toThrow(failure('BAD_STATE', /0green/))
})
