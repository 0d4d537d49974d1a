import { pathToFileURL } from 'node:url'
import { exportTable, generateTable, verifyTable } from 'shortlex/generator'
import { bestMoves, check, info, loadTable, sample, scramble, solutions } from 'shortlex/table'
import { describe, expect, test } from 'vitest'
import { depthCountsOf, randomGoals, statesAt } from './games.ts'
import {
  answers,
  definitionOf,
  expectRefusal,
  failure,
  forge,
  lrx,
  scratchFolder,
  shortlex,
  solverOf,
} from './helpers.ts'
import { everyWay, orders } from './oracles.ts'
import { KINDS, layoutsFor } from './puzzles.ts'

const { cwd, write } = scratchFolder()

describe.each(KINDS.flatMap((kind) => [1, 2, 3].map((seed) => [kind, seed])))('%s %i', (kind, seed) => {
  const { definition, oracle, goals, answers } = randomGoals(kind, seed)
  const wrongIn = (solver) => [...answers].filter(([state, path]) => `${solver.path(state)}` !== `${path}`)

  test.each(layoutsFor(seed))('leads to the nearest goal, as %s', async (layout) => {
    const bytes = await generateTable(definition, { layout })
    const solver = loadTable(bytes)
    expect(wrongIn(solver).slice(0, 3)).toEqual([])
    expect(solver.table.depthCounts).toEqual(depthCountsOf(answers))
    expect(verifyTable(bytes)).toMatchObject({ ok: true, states: answers.size })
  })

  test('draws, lists, judges and exports', async () => {
    const solver = await solverOf(definition)
    const { diameter, covers, fromSolved } = info(solver)
    expect([covers, fromSolved]).toEqual([
      goals.length > 1 ? 'goals' : covers,
      goals.length > 1 ? false : fromSolved,
    ])
    for (const depth of [0, Math.min(1, diameter), diameter]) {
      const states = statesAt(answers, depth)
      expect(sample(solver, { depth, count: states.length, seed }).sort()).toEqual(states)
    }
    for (const state of sample(solver, { depth: Math.min(4, diameter), seed })) {
      const ways = [...everyWay(oracle, answers, state)]
      const ends = [...solutions(solver, state)].map((moves) => solver.apply(state, moves))
      expect(ends).toEqual(ways.map((way) => way.reduce(oracle.play, state)))
      expect(bestMoves(solver, state)).toEqual([...new Set(ways.flatMap((way) => way[0] ?? []))])
      const verdicts = ways.map((way) => check(solver, state, undefined, way).verdict)
      expect(verdicts).toEqual(ways.map((_, at) => (at ? 'optimal' : 'canonical')))
    }
    const module = write(`${KINDS.indexOf(kind)}-${seed}.mjs`, exportTable(solver, { language: 'js' }).source)
    expect(wrongIn((await import(pathToFileURL(module).href)).default).slice(0, 3)).toEqual([])
  })
})

const TURNS = { ...lrx(5), goals: ['23451', '34512', '45123', '51234'] }

test('a table with goals takes no target, and knows no way out', async () => {
  const bytes = await generateTable(TURNS)
  const module = write('turns.mjs', exportTable(bytes, { language: 'js' }).source)
  for (const solver of [loadTable(bytes), (await import(pathToFileURL(module).href)).default]) {
    for (const to of ['12345', '23451', '21345']) {
      for (const ask of [solver.solve, solver.path, solver.distance, solver.hint]) {
        expect(() => ask('21345', to)).toThrow(failure('BAD_TARGET', /nearest of its goals/))
      }
      expect(() => check(solver, '21345', to, 'X')).toThrow(failure('BAD_TARGET'))
      expect(() => bestMoves(solver, to, to)).toThrow(failure('BAD_TARGET'))
    }
    expect(() => scramble(solver, '21345')).toThrow(failure('BAD_ARGUMENT', /goals/))
    expect(() => sample(solver, { fromSolved: true })).toThrow(failure('BAD_ARGUMENT', /goals/))
    expect(check(solver, '21345', undefined, 'XL')).toMatchObject({ verdict: 'longer', excess: 1 })
    expect(check(solver, '21345', undefined, 'L')).toMatchObject({ verdict: 'wrong' })
  }
})

test('the bytes depend on the set of goals alone', async () => {
  const goals = ['5 1 2 3 4', '12345', [4, 5, 1, 2, 3], '34512', '23451', '34512']
  expect(await generateTable({ ...TURNS, goals })).toEqual(await generateTable(TURNS))
  expect(await generateTable({ ...TURNS, goals: ['12345'] })).toEqual(await generateTable(lrx(5)))
})

test('sliding tiles with goals have one section, wherever their blanks are', async () => {
  const solver = await solverOf({ ...definitionOf('eight-puzzle'), goals: ['X12345678'] })
  expect(info(solver).indexes).toBe(181_440)
  expect(['1X2345678', '1234567X8', '21345678X'].map((state) => solver.solve(state))).toEqual([
    'l',
    'r',
    null,
  ])
})

test.each([
  ['a subgroup', { moves: { a: '2314', b: '1342' } }, '2134'],
  ['sliding tiles', definitionOf('eight-puzzle'), '21345678X'],
  [
    'alike pieces in two orbits',
    { solved: 'AABBBC', moves: { a: '231456', b: '213456', c: '123564' } },
    'AACBBB',
  ],
])('a goal that %s cannot index is named', async (_, definition, goal) => {
  await expect(generateTable({ ...definition, goals: [goal] })).rejects.toThrow(
    failure('BAD_DEFINITION', new RegExp(`goal "${goal}"`)),
  )
})

test('a file holds many goals in a few bytes each', async () => {
  const goals = orders('12345678').filter((state) => state[0] < state[7])
  const bytes = await generateTable({ ...lrx(8), goals }, { layout: 'packed' })
  expect(bytes.length).toBeLessThan(2 * goals.length + 11_000)
  const solver = loadTable(bytes)
  expect(orders('12345678').filter((state) => solver.distance(state) === 0)).toEqual(goals)
})

test.each([
  ['none', () => Buffer.alloc(0)],
  ['out of order', (goals) => goals.reverse()],
  ['past the last index', (goals) => goals.fill(120, 4)],
  ['a list', (goals) => [...goals]],
])('a file whose goals are %s is refused', async (_, edit) => {
  const bytes = forge(await generateTable(TURNS), (fields) =>
    Object.assign(fields, { goals: edit(fields.goals) }),
  )
  expect(() => loadTable(bytes)).toThrow(failure('BAD_TABLE', /"goals"/))
})

test('the proof notices a goal that was changed', async () => {
  const bytes = forge(await generateTable(TURNS), (fields) => fields.goals[1]++)
  expect(verifyTable(bytes).ok).toBe(false)
})

test('the command takes states alone', () => {
  write('turns.json', JSON.stringify(TURNS))
  const run = (args, input = '') => shortlex(`${args} --puzzle turns.json`, { cwd, input })
  expect(run('solve 32451')).toEqual(answers('X\n'))
  expect(run('solve --scramble LLX')).toEqual(answers('X\n'))
  expect(run('solve', '32451\n3 4 5 1 2\n13452\n')).toEqual(answers('X\n\nRX\n'))
  const json = '{"from":"32451","to":"23451","moves":"X","distance":1}\n'
  expect([run('solve 32451 --json'), run('solve --json', '32451')]).toEqual([answers(json), answers(json)])
  expect(run('solve --show', '32451').stdout).toMatch(/^X\n.*1\. X/)
  expect(run('check 32451 X')).toEqual(answers('canonical\n'))
  expect(run('check 32451 L')).toMatchObject({ status: 1, stdout: 'wrong ending at 24513\n' })
  expect(run('info').stdout).toMatch(/targets +the nearest of its goals, of which there are 5\n/)
  expectRefusal(run('solve 32451 12345'), /got a target/)
  expectRefusal(run('check 32451 23451 X'), /got a target/)
  expectRefusal(run('solve --judge hdu', '32451 12345'), /--judge hdu/)
  expectRefusal(run('solve --judge usaco', '32451'), /--judge usaco/)
})
