import { generateTable } from 'shortlex/generator'
import { bestMoves, check, loadTable } from 'shortlex/table'
import { expect, test } from 'vitest'
import { readDefinition } from '../generator/puzzle/definition.ts'
import { reachOf } from '../generator/puzzle/reach.ts'
import { cantorSpace } from '../runtime/spaces/cantor.ts'
import { groupSpace } from '../runtime/spaces/group.ts'
import { newCursor } from '../runtime/spaces/space.ts'
import { definitionOf, failure, lrx, solverOf } from './helpers.ts'
import { orders } from './oracles.ts'

test.each([3, 5, 8])('on every order of %i pieces, the chain gives the Cantor rank', (pieces) => {
  const puzzle = readDefinition(lrx(pieces))
  const spaces = [cantorSpace({ puzzle }), groupSpace({ puzzle, chain: reachOf(puzzle).chain() })]
  const cursor = newCursor()
  const states = orders('01234567'.slice(0, pieces)).map((order) => Uint8Array.from(order, Number))
  for (const { alphabet, locate } of spaces) {
    expect(states.map((state) => locate(alphabet.solved, state, cursor))).toEqual([...states.keys()])
  }
})

const CORNERS = {
  twists: 3,
  add: 'powers',
  moves: { U: '4 1 2 3 5 6 7 8', R: '5+2 2 3 1+1 8+1 6 7 4+2' },
}

test('one twisted corner is out of reach, for every kind of query', async () => {
  for (const layout of ['linked', 'packed', 'depths'] as const) {
    const cube = loadTable(await generateTable(CORNERS, { layout }))
    const twisted = '1+1 2 3 4 5 6 7 8'
    for (const query of [cube.solve, cube.path, cube.distance, cube.hint]) expect(query(twisted)).toBeNull()
    expect(bestMoves(cube, twisted)).toEqual([])
    expect(check(cube, twisted, cube.solved, null).verdict).toBe('canonical')
    // It is still a state, with answers to others of its kind.
    expect(cube.solve(twisted, cube.apply(twisted, "R U' R2"))).toBe("R U' R2")
  }
})

test('stickers that no cube could show are answered, or refused where they hide a symmetry', async () => {
  const solver = await solverOf({ pieces: 4, solved: 'AABC', moves: { a: '(1 3)(2 4)', b: '(1 2)(3 4)' } })
  expect(solver.table.space).toBe('group')
  expect(solver.solve('ABAC', 'BACA')).toBe('b')
  expect(solver.solve('ABAC')).toBeNull()
  const mirrored = await solverOf({ solved: 'ABABCD', moves: { a: '(1 2)(3 4)', b: '(5 6)' } })
  expect(() => mirrored.solve('AABBDC', 'AABBCD')).toThrow(failure('BAD_TARGET', /look alike.*"solved"/))
  expect(mirrored.solve('AABBCD', 'AABBCD')).toBe('')
  expect(['', 'a', 'b'].map((moves) => check(mirrored, 'AABBCD', 'AABBCD', moves).verdict)).toEqual([
    'canonical',
    'longer',
    'wrong',
  ])
})

test('one piece that only twists', async () => {
  const dial = await solverOf({ twists: 3, moves: { t: '1+1' } })
  expect(['1+1', '1', '1+2', '1'].map((state) => dial.solve(state))).toEqual(['tt', '', 't', ''])
})

// Kaggle's Santa 2023. Numbering the colours gives 12.
test('pieces that look alike are not told apart', async () => {
  const moves = { l: '(6 5 4 3 2 1)', r: '(10 9 3 8 7 1)' }
  const wreath = await solverOf({ pieces: 10, solved: 'CACAAABBBB', add: 'inverses', moves })
  expect(wreath.distance('AAAABCBCBB')).toBe(7)
  expect(wreath.distance('AAAABCBCBB', 'C A C A A A B B B B')).toBe(7)
  expect(() => wreath.solve(wreath.solved, 'AAAABCBCBB')).toThrow(failure('BAD_TARGET', /generate a table/))
})

test('the 8-puzzle takes the smallest way, as HDU 3567 asks', async () => {
  const eight = await solverOf(definitionOf('eight-puzzle'))
  expect(eight.solve('12X453786', '12345678X')).toBe('dd')
  expect(eight.solve('564178X23', '7568X4123')).toBe('urrulldr')
  expect(eight.solve('21345678X')).toBeNull()
  expect(() => eight.apply(eight.solved, 'ud d')).toThrow(failure('BAD_MOVE', /"d".*blank.*12345678X/))
  expect(check(eight, '12X453786', eight.solved, 'dr')).toEqual({
    verdict: 'malformed',
    position: 2,
    move: 'r',
    reason: 'got move "r", expected one that the blank can make in 12345X786',
  })
})

test('a sliding table says which targets it lacks, and how to get them', async () => {
  const moves = { l: 'left', r: 'right' }
  const split = { solved: '1X23', blank: 'X', grid: [[1, 2, null, 3, 4]], moves }
  const solver = await solverOf(split)
  expect([solver.solve('1X23', 'X123'), solver.solve('12X3'), solver.hint('12X3')]).toEqual(['l', null, null])
  expect(() => solver.solve('12X3', '123X')).toThrow(failure('BAD_TARGET', /that target as "solved"/))
  expect([solver.solve('123X', '123X'), solver.hint('12X3', '12X3')]).toEqual(['', null])
  const small = await solverOf({ ...split, targets: 'solved' })
  expect(() => small.solve('123X', '123X')).toThrow(failure('BAD_TARGET'))
  expect(small.solve('X213', '2X13')).toBe('r')
  expect(() => small.solve('1X23', 'X123')).toThrow(failure('BAD_TARGET', /without "targets"/))
})
