import { magicBoard, sample } from 'shortlex'
import { generateTable } from 'shortlex/generator'
import * as small from 'shortlex/small'
import { loadTable } from 'shortlex/table'
import { expect, test } from 'vitest'
import { counting, definitionOf, failure, lrx, solverOf } from './helpers.ts'
import { BOARD_MOVES, pathsFrom } from './oracles.ts'

const SOLVED = '12345678'
const { depthCounts } = magicBoard.table

test('a whole depth is the states that the oracle finds there, or their way back', () => {
  const paths = [...pathsFrom(SOLVED, BOARD_MOVES)]
  depthCounts.forEach((count, depth) => {
    const expected = paths.filter(([, path]) => path.length === depth).map(([state]) => state)
    expect(sample(magicBoard, { depth, count, fromSolved: true, seed: 1 }).sort()).toEqual(expected.sort())
    const levels = sample(magicBoard, { depth, count, seed: 1 })
    expect(new Set(levels.filter((state) => magicBoard.distance(state, SOLVED) === depth)).size).toBe(count)
  })
})

test('the way there and the way back differ', () => {
  const there = sample(magicBoard, { depth: 9, count: 453, fromSolved: true })
  expect(there.filter((state) => magicBoard.distance(state, SOLVED) === 9)).toHaveLength(145)
})

test.each([
  ['a rare depth', 4, 2],
  ['a common depth', 17, 20],
])('%s is drawn uniformly', (_, depth, count) => {
  const states = depthCounts[depth]
  const perState = 20
  const hits = new Map()
  for (let seed = 0; seed < (states * perState) / count; seed++) {
    for (const state of sample(magicBoard, { depth, count, seed }))
      hits.set(state, (hits.get(state) ?? 0) + 1)
  }
  const chiSquared = [...hits.values()].reduce((sum, n) => sum + (n - perState) ** 2 / perState, 0)
  expect([...hits.keys()].filter((state) => magicBoard.distance(state, SOLVED) === depth)).toHaveLength(
    states,
  )
  expect(Math.abs(chiSquared - states)).toBeLessThan(4 * Math.sqrt(2 * states))
})

test.each([
  ['any depth', {}, 0],
  ['a common least depth', { minDepth: 3 }, 3],
  ['a rare least depth', { minDepth: 7 }, 7],
])('single draws from a subgroup at %s are uniform', async (_, options, least) => {
  const moves = { a: [2, 3, 4, 5, 1, 6], b: [6, 3, 2, 4, 5, 1], c: [2, 3, 1, 4, 5, 6] }
  const solver = await solverOf({ moves })
  const paths = pathsFrom('123456', moves)
  const deep = [...paths].flatMap(([state, path]) => (path.length >= least ? [state] : []))
  const perState = 30
  const hits = new Map(deep.map((state) => [state, 0]))
  for (let seed = 0; seed < deep.length * perState; seed++) {
    const [state] = sample(solver, { ...options, seed: `day ${seed}`, fromSolved: true })
    hits.set(state, (hits.get(state) ?? 0) + 1)
  }
  const chiSquared = [...hits.values()].reduce((sum, n) => sum + (n - perState) ** 2 / perState, 0)
  expect([paths.size, hits.size]).toEqual([360, deep.length])
  expect(Math.abs(chiSquared - deep.length)).toBeLessThan(4 * Math.sqrt(2 * deep.length))
})

test('a larger count only adds to the draw, whether it guesses, visits or does both', async () => {
  const solver = await solverOf(lrx(6))
  solver.table.depthCounts.forEach((states, depth) => {
    for (const options of [{ depth }, { minDepth: depth }]) {
      const whole = sample(solver, { ...options, count: states, seed: 1 })
      for (let count = 0; count < states; count++) {
        expect(sample(solver, { ...options, count, seed: 1 })).toEqual(whole.slice(0, count))
      }
    }
  })
  const draw = (count) => sample(magicBoard, { depth: 12, count, seed: 1 })
  for (const count of [1, 5, 6, 41, 1000]) expect(draw(count)).toEqual(draw(1727).slice(0, count))
})

test('a seed may be text, and digits stand for their number', () => {
  const draw = (seed) => sample(magicBoard, { count: 3, seed })
  expect(draw('2027-01-02')).toEqual(['42867513', '27468153', '14756328'])
  expect(draw('42')).toEqual(draw(42))
  expect(new Set(['', ' ', 'ab', 'ba', '2027-01-03', '2027-01-02'].flatMap(draw)).size).toBe(18)
})

test('with no seed, draws differ', () => {
  expect(sample(magicBoard, { count: 9 })).not.toEqual(sample(magicBoard, { count: 9 }))
  expect(sample(magicBoard)).toHaveLength(1)
})

test('a solver from another entry brings its own space', async () => {
  const solver = await solverOf(definitionOf('twiddle-rows'))
  expect(sample(solver, { depth: 4, count: 9 }).map((state) => solver.distance(state))).toEqual(
    Array(9).fill(4),
  )
})

test('with pieces that look alike and one-way moves, there is no way from solved', async () => {
  const solver = await solverOf({ solved: 'AABB', moves: { L: '2341', X: '2134' } })
  expect(() => sample(solver, { fromSolved: true })).toThrow(failure('BAD_ARGUMENT', /one-way/))
})

test('refuses more states than a list can hold', async () => {
  const solver = await solverOf({
    ...definitionOf('skewb'),
    solved: [...'URFDLB'].flatMap((face) => Array(5).fill(face.repeat(9))),
  })
  expect(() => sample(solver, { count: 3_000_000 })).toThrow(failure('TOO_LARGE', /at most \d+/))
})

test('a seed fixes the draw, in either layout', () => {
  for (const depth of [5, 17]) {
    const draw = (solver, seed) => sample(solver, { depth, count: 5, seed })
    expect(draw(small.magicBoard, 7)).toEqual(draw(magicBoard, 7))
    expect(draw(magicBoard, 7 + 2 ** 32)).not.toEqual(draw(magicBoard, 7))
  }
})

test('the rarest and the commonest depths of a large table', async () => {
  const solver = loadTable(await generateTable(lrx(10)))
  for (const [depth, count] of [
    [45, 1],
    [43, 4],
    [28, 100],
    [0, 1],
    [28, 0],
  ]) {
    const distances = sample(solver, { depth, count }).map((state) =>
      solver.distance(state, '1,2,3,4,5,6,7,8,9,10'),
    )
    expect(distances).toEqual(Array(count).fill(depth))
  }
})

test.each([
  [{ depth: 22, count: 6 }, /at most 5/],
  [{ depth: 23 }, /0 states.*diameter, 22/],
  [{ depth: -1 }, /depth -1/],
  [{ depth: 3, count: 1.5 }, /count 1.5/],
  [{ depth: 3, seed: true }, /seed of type boolean/],
  [{ depth: 3, minDepth: 3 }, /one of them/],
  [{ minDepth: 23 }, /diameter, 22/],
  [{ minDepth: 21, count: 334 }, /at most 333.*21 or more/],
  [{ toString: 1 }, /"toString"/],
  [{ depth: 3, from_solved: true }, /"from_solved".*fromSolved/],
  [{ depth: 3, fromSolved: 'false' }, /type boolean/],
  [null, /expected options/],
])('refuses %j', (options, message) => {
  expect(() => sample(magicBoard, options)).toThrow(failure('BAD_ARGUMENT', message))
})

test('refuses what is no solver', () => {
  expect(() => sample(new Uint8Array(), { depth: 1 })).toThrow(failure('BAD_ARGUMENT', /loadTable/))
})

test.each([
  ['numbers', (n) => n],
  ['text', (n) => `day ${n}`],
])('seeds that are %s draw independently of each other', async (_, seedOf) => {
  const cube = await solverOf(definitionOf('pocket-cube'))
  const draws = counting(30).flatMap((n) => sample(cube, { count: 30, seed: seedOf(n) }))
  // Among 900 of 3,674,160 states, one pair in ten runs is the same by chance.
  expect(new Set([cube.solved, ...draws]).size).toBeGreaterThanOrEqual(900)
})
