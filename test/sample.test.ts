import { magicBoard, sample } from 'shortlex'
import { generateTable } from 'shortlex/generator'
import * as small from 'shortlex/small'
import { loadTable } from 'shortlex/table'
import { expect, test } from 'vitest'
import { failure, lrx } from './helpers.ts'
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
  [{ depth: 3, seed: 'a' }, /seed of type string/],
  [{ depth: 3, from_solved: true }, /"from_solved".*fromSolved/],
  [{ depth: 3, fromSolved: 'false' }, /type boolean/],
  [{}, /depth undefined/],
  [undefined, /expected options/],
])('refuses %j', (options, message) => {
  expect(() => sample(magicBoard, options)).toThrow(failure('BAD_ARGUMENT', message))
})

test('refuses what is no solver', () => {
  expect(() => sample(new Uint8Array(), { depth: 1 })).toThrow(failure('BAD_ARGUMENT', /loadTable/))
})
