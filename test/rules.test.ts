import { pathToFileURL } from 'node:url'
import { gzipSync } from 'node:zlib'
import { exportTable, generateTable, verifyTable } from 'shortlex/generator'
import klotski from 'shortlex/puzzles/klotski.js'
import { bestMoves, check, info, loadTable, sample, solutions } from 'shortlex/table'
import { describe, expect, test } from 'vitest'
import { answerOf, depthCountsOf, randomRules, statesAt } from './games.ts'
import { counting, failure, firstOf, forge, scratchFolder, solverOf } from './helpers.ts'
import { randomFrom, shuffled } from './puzzles.ts'

const { write } = scratchFolder()

describe.each(counting(12))('random rules %i', (seed) => {
  const { rules, answers, unlisted } = randomRules(seed)
  const answersIn = (solver) => new Map([...answers.keys()].map((state) => [state, solver.path(state)]))

  test.each(['linked', 'packed', ...(seed % 2 ? [] : ['depths'])])('answer as %s', async (layout) => {
    const bytes = await generateTable(rules, { layout })
    const solver = loadTable(bytes)
    expect(answersIn(solver)).toEqual(answers)
    expect(solver.table.depthCounts).toEqual(depthCountsOf(answers))
    expect(info(solver)).toMatchObject({ indexes: answers.size, covers: 'goals', fromSolved: false })
    expect(verifyTable(bytes).ok).toBe(true)
    for (const text of unlisted) expect(() => solver.solve(text)).toThrow(failure('BAD_STATE'))
    solver.table.depthCounts.forEach((count, depth) => {
      expect(sample(solver, { depth, count, seed }).sort()).toEqual(statesAt(answers, depth))
    })
  })

  test('are played and judged without the rules', async () => {
    const solver = await solverOf(rules)
    const names = solver.table.puzzle.moves.map(({ name }) => name)
    for (const [state, path] of answers) {
      const moves = rules.next(state)
      for (const name of names) {
        if (name in moves) expect(solver.apply(state, [name])).toBe(moves[name])
        else expect(check(solver, state, undefined, [name])).toMatchObject({ verdict: 'malformed' })
      }
      const best = names.filter((name) => path && answers.get(moves[name])?.length === path.length - 1)
      expect(bestMoves(solver, state)).toEqual(best)
      expect(check(solver, state, undefined, path).verdict).toBe('canonical')
      expect(firstOf(solutions(solver, state), 1)).toEqual(path ? [solver.solve(state)] : [])
    }
  })

  test('give the same bytes in any order of starts and keys', async () => {
    const random = randomFrom(seed)
    const next = (state) => Object.fromEntries(shuffled(Object.entries(rules.next(state)), random))
    const starts = shuffled([...rules.starts, ...rules.starts], random)
    expect(await generateTable({ ...rules, starts, next })).toEqual(await generateTable(rules))
  })

  test('answer from a module', async () => {
    const { source } = exportTable(await generateTable(rules), { language: 'js' })
    const { default: solver } = await import(pathToFileURL(write(`${seed}.mjs`, source)).href)
    expect(answersIn(solver)).toEqual(answers)
  })
})

test('klotski takes 116 steps, and its module is under 256 KiB', async () => {
  const solver = await solverOf(klotski)
  const [classic] = klotski.starts
  expect([info(solver).indexes, solver.distance(classic)]).toEqual([25_955, 116])
  expect(solver.path(classic)).toEqual(answerOf(klotski, classic))
  expect(gzipSync(exportTable(solver, { language: 'js' }).source).length).toBeLessThan(256 * 1024)
})

/** Counts down from 3. */
const COUNTER = {
  starts: ['3'],
  next: (state) => (state === '0' ? {} : { d: `${state - 1}` }),
  isSolved: (state) => state === '0',
}
const at2 = (moves) => ({ next: (state) => (state === '2' ? moves() : COUNTER.next(state)) })
const throwing = (thrown) => () => {
  throw thrown
}

test('more than 255 states may lead to one', async () => {
  const starts = counting(700).map(String)
  const next = (state) => (state === '0' ? {} : { a: +state > 1 ? '1' : '0' })
  const solver = await solverOf({ ...COUNTER, starts: [...starts, 'deep'], next })
  expect(solver.table.depthCounts).toEqual([1, 2, 699])
  expect(sample(solver, { depth: 2, count: 699 }).sort()).toEqual(starts.slice(1).sort())
  expect(verifyTable(solver).ok).toBe(true)
})

test('a state is text, exactly or with white space round it', async () => {
  const solver = await solverOf(COUNTER)
  expect([solver.solved, solver.solve(' 2\r\n'), solver.apply('3', 'dd')]).toEqual(['0', 'dd', '1'])
  for (const state of ['4', '', '22', '02', 2, ['2'], null]) {
    expect(() => solver.solve(state)).toThrow(failure('BAD_STATE', /such as "0"/))
  }
  expect(() => solver.solve('2', '0')).toThrow(failure('BAD_TARGET'))
  expect(() => solver.apply('1', 'dd')).toThrow(failure('BAD_MOVE', /"d".*legal in 0/))
})

test.each([
  [at2(throwing(new TypeError('oops'))), /next\("2"\) threw TypeError: oops/],
  [{ isSolved: throwing('oops') }, /isSolved\("3"\) threw "oops"/],
  [at2(() => undefined), /next\("2"\): got undefined/],
  [at2(() => ['1']), /next\("2"\): got an array/],
  [at2(() => new Map([['d', '1']])), /next\("2"\): got a Map/],
  [at2(async () => ({ d: '1' })), /next\("2"\): got a Promise/],
  [at2(() => ({ d: 1 })), /move "d" from "2": got 1, expected one line/],
  [at2(() => ({ d: null })), /move "d" from "2": got null.*leave out/],
  [at2(() => ({ d: '1\n1' })), /move "d" from "2": got "1\\u\{a\}1", expected one line/],
  [at2(() => ({ d: '\x1b[2J' })), /move "d" from "2".*one line/],
  [at2(() => ({ c: '1', d: '1\x000' })), /move "d" from "2".*one line/],
  [at2(() => ({ d: '\ud800' })), /move "d" from "2".*one line/],
  [at2(() => ({ 'go on': '1' })), /next\("2"\): move "go on": got a bad name/],
  [at2(() => ({ unreachable: '1' })), /next\("2"\): move "unreachable"/],
  [{ isSolved: async () => true }, /isSolved\("3"\): got a Promise/],
  [{ isSolved: () => false }, /no solved state among the 4 .*"3" to "0"/],
  [{ starts: ['0'] }, /no move/],
  [{ starts: [] }, /no states for "starts"/],
  [{ starts: '3' }, /"3" for "starts"/],
  [{ starts: [3] }, /"starts": got 3/],
  [{ next: undefined }, /undefined for "next"/],
  [{ solved: '0' }, /the key "solved"/],
  [{ name: 1 }, /1 for "name"/],
])('faulty rules are refused (%#)', async (change, message) => {
  await expect(generateTable({ ...COUNTER, ...change })).rejects.toThrow(failure('BAD_DEFINITION', message))
})

const ENDLESS = { ...COUNTER, next: (state) => ({ u: `${+state + 1}` }) }

test.each([
  [{ next: (state) => ({ a: `${state}é` }) }, {}, /move "a" from "3é+\.\.\.".*at most 1,000/],
  [{ next: (state) => ({ [`m${state}`]: `${+state + 1}` }) }, {}, /move "m258" from "258": got 256 names/],
  [ENDLESS, { maxStates: 100 }, /move "u" from "102": got 101 states with "103", expected at most 100/],
  [{ starts: ['10001'] }, {}, /over 10,000 moves/],
])('rules past a limit are refused (%#)', async (change, options, message) => {
  await expect(generateTable({ ...COUNTER, ...change }, options)).rejects.toThrow(
    failure('TOO_LARGE', message),
  )
})

test('rules at the limits are taken', async () => {
  const long = 'é'.repeat(500)
  const next = (state) =>
    state === long ? Object.fromEntries(counting(255).map((n) => [n, `${n - 1}`])) : {}
  const solver = loadTable(await generateTable({ ...COUNTER, starts: [long], next }, { maxStates: 256 }))
  expect([solver.solve(long), solver.apply(long, '255'), solver.solve('7')]).toEqual(['1', '254', null])
  expect((await solverOf({ ...COUNTER, starts: ['10000'] })).distance('10000')).toBe(10_000)
})

test('a signal stops rules that never end', async () => {
  const stopped = generateTable(ENDLESS, { signal: AbortSignal.timeout(20) })
  await expect(stopped).rejects.toThrow(expect.objectContaining({ name: 'TimeoutError' }))
})

test('maxBytes gives a whole table, or the least that would do', async () => {
  const { rules } = randomRules(2)
  const smallest = await generateTable(rules, { layout: 'depths' })
  expect(await generateTable(rules, { maxBytes: smallest.length })).toEqual(smallest)
  await expect(generateTable(rules, { maxBytes: smallest.length - 1 })).rejects.toThrow(
    failure('TOO_LARGE', new RegExp(`at least ${smallest.length} `)),
  )
})

test('the depths layout needs a way back from every move', async () => {
  const refusal = failure('BAD_ARGUMENT', /inverse for every move with it: use packed$/)
  await expect(generateTable(COUNTER, { layout: 'depths' })).rejects.toThrow(refusal)
})

test.each([
  ['no listing', (fields) => delete fields.listing],
  ['no goals', (fields) => delete fields.goals],
  ['another space', (fields) => delete fields.space],
  ['an arc too few', ({ listing }) => listing.moves.degrees[0]++],
  ['a text too many', ({ listing }) => listing.states.degrees[1]++],
  ['a text without end', ({ listing }) => listing.states.arcs.fill(0, 1, 2)],
  ['a list for bytes', ({ listing }) => Object.assign(listing.moves, { arcs: [...listing.moves.arcs] })],
])('a file with %s is refused', async (_, edit) => {
  const bytes = forge(await generateTable(COUNTER), edit)
  expect(() => loadTable(bytes)).toThrow(failure('BAD_TABLE'))
})

test('a listed state that would steer a terminal is never handed out', async () => {
  const bytes = forge(await generateTable(COUNTER), ({ listing }) => listing.states.arcs.fill(0x1b, 4, 5))
  expect(() => sample(loadTable(bytes), { depth: 1 })).toThrow(failure('BAD_TABLE'))
})

test.each([
  ['a move that leads elsewhere', ({ listing }) => listing.moves.arcs.fill(2, 3, 4)],
  ['a move without a name', ({ listing }) => listing.moves.arcs.fill(1, 0, 1)],
  ['two equal states', ({ listing }) => listing.states.arcs.fill(0x32, 4, 5)],
  ['a wrong code', ({ codes }) => codes.fill(0)],
])('the proof finds %s', async (_, edit) => {
  expect(verifyTable(forge(await generateTable(COUNTER), edit)).ok).toBe(false)
})
