import fc from 'fast-check'
import { generateTable, verifyTable } from 'shortlex/generator'
import { loadTable } from 'shortlex/table'
import { expect, test } from 'vitest'
import { counting, definitionOf, failure, lrx, ROOT, read, succeed } from './helpers.ts'
import { orders, pathsFrom, solved } from './oracles.ts'

const solverFor = async (definition, options) => loadTable(await generateTable(definition, options))
const permutations = (pieces) => fc.shuffledSubarray(counting(pieces), { minLength: pieces })

async function expectOracleAnswers(list, start) {
  const moves = Object.fromEntries(list.map((move, index) => [`M${index}`, move]))
  const paths = pathsFrom(start, moves)
  const targets = orders(start)
  for (const layout of ['linked', 'packed']) {
    const solver = await solverFor({ moves }, { layout })
    const wrong = targets.filter((to) => solver.solve(start, to) !== (paths.get(to)?.join(' ') ?? null))
    expect(wrong).toEqual([])
    expect(verifyTable(solver)).toMatchObject({ ok: true, states: paths.size })
  }
}

test.each([2, 3, 4, 5, 6, 7, 8])('random puzzles of %i pieces answer as the oracle does', async (pieces) => {
  const puzzles = fc.array(permutations(pieces), { minLength: 1, maxLength: 5 })
  const property = fc.asyncProperty(puzzles, permutations(pieces), (moves, start) =>
    expectOracleAnswers(moves, start.join('')),
  )
  await fc.assert(property, { numRuns: pieces < 8 ? 15 : 4 })
})

test.each([1, 2, 3, 4, 15, 16, 255])('%i moves fit their code width', async (count) => {
  await expectOracleAnswers(fc.sample(permutations(7), count), solved(7))
})

// The diameters of pancake, LRX and TopSpin are those in CayleyPy's data (MIT licence).
test.each([
  ['pancake-8', 40320, 9],
  ['lrx-10', 3628800, 45],
  ['topspin-10', 3628800, 28],
  ['loopover-3x3', 181440, 8],
  ['twiddle-3x3', 362880, 11],
  ['m12', 95040, 29],
])('%s has %i states and diameter %i', async (name, states, diameter) => {
  expect(verifyTable(await generateTable(definitionOf(name)))).toEqual({ ok: true, states, diameter })
})

test('no inverse is added', async () => {
  const { table } = await solverFor({ moves: { L: '2341', X: '2134' } })
  expect(table.depthCounts).toEqual([1, 2, 3, 5, 5, 5, 3])
})

test('states out of reach answer null', async () => {
  const solver = await solverFor({ moves: { L: '231', same: '123' } })
  const methods = ['solve', 'path', 'distance', 'hint']
  expect(methods.map((method) => solver[method]('123', '213'))).toEqual([null, null, null, null])
  expect(methods.map((method) => solver[method]('213', '321'))).toEqual(['L L', ['L', 'L'], 2, 'L'])
  expect((await solverFor({ moves: { I: '12' } })).table).toMatchObject({ depthCounts: [1], hardest: ['12'] })
})

test('ties go to the first name by code point', async () => {
  const winner = async (...names) =>
    (await solverFor({ moves: Object.fromEntries(names.map((name) => [name, '21'])) })).solve('12', '21')
  expect([await winner('F2', 'F10'), await winner('2', '10'), await winner('😀', 'Ａ')]).toEqual([
    'F10',
    '10',
    'Ａ',
  ])
})

test('one thread and three write the same bytes, and they are right', async () => {
  const [one, three] = [
    await generateTable(lrx(11), { threads: 1 }),
    await generateTable(lrx(11), { threads: 3 }),
  ]
  expect(Buffer.compare(one, three)).toBe(0)
  expect(verifyTable(three)).toEqual({ ok: true, states: 39916800, diameter: 55 })
})

test('a table does not share memory with the next', async () => {
  const first = await generateTable(definitionOf('magic-board'), { layout: 'packed' })
  const second = await generateTable(lrx(4))
  expect(first.buffer).not.toBe(second.buffer)
  expect(Buffer.compare(first, read('data/magic-board.packed.msgpack'))).toBe(0)
})

test.each([6, 11])('progress comes a depth at a time, until a signal stops %i pieces', async (pieces) => {
  const controller = new AbortController()
  const reports = []
  const onProgress = (progress) => reports.push(progress) === 2 && controller.abort(new Error('enough'))
  await expect(generateTable(lrx(pieces), { onProgress, signal: controller.signal })).rejects.toThrow(
    'enough',
  )
  expect(reports).toEqual([
    { depth: 1, states: 4 },
    { depth: 2, states: 10 },
  ])
})

test('a worker that dies fails the search', async () => {
  process.once('worker', (worker) => worker.once('message', () => worker.terminate()))
  await expect(generateTable(lrx(11), { threads: 2 })).rejects.toThrow(/worker thread stopped/)
})

test('workers start from a program that is given as a string', () => {
  const program = `import { generateTable } from 'shortlex/generator'
    console.log((await generateTable(${JSON.stringify(lrx(11))})).length > 39916800 / 4)`
  expect(succeed(process.execPath, ['--input-type=module', '-e', program], { cwd: ROOT })).toBe('true\n')
})

test('bad options are refused', async () => {
  for (const options of [
    { layot: 'packed' },
    'packed',
    null,
    { onProgress: 1 },
    { signal: new AbortController() },
  ]) {
    await expect(generateTable(lrx(4), options)).rejects.toThrow(failure('BAD_ARGUMENT'))
  }
  await expect(generateTable(lrx(12), { layout: 'linked' })).rejects.toThrow(
    failure('TOO_LARGE', /1 GiB.*packed/),
  )
  await expect(generateTable(lrx(4), { layout: 'small' })).rejects.toThrow(failure('BAD_ARGUMENT', /small/))
  await expect(generateTable(lrx(4), { threads: 0 })).rejects.toThrow(failure('BAD_ARGUMENT', /threads/))
})
