import fc from 'fast-check'
import { generateTable, verifyTable } from 'shortlex/generator'
import { loadTable } from 'shortlex/table'
import { expect, test } from 'vitest'
import { counting, definitionOf, failure, lrx, ROOT, read, succeed } from './helpers.ts'
import { orders, pathsFrom, solved } from './oracles.ts'

const solverFor = async (definition, options) => loadTable(await generateTable(definition, options))
const permutations = (pieces) => fc.shuffledSubarray(counting(pieces), { minLength: pieces })

const slidingOn = (rows, columns) => ({
  blank: rows * columns,
  grid: counting(rows).map((row) => counting(columns).map((column) => (row - 1) * columns + column)),
  moves: { d: 'down', l: 'left', r: 'right', u: 'up' },
})

function ringOf(side) {
  const isEdge = (at) => at === 1 || at === side
  let count = 0
  const grid = counting(side).map((row) =>
    counting(side).map((column) => (isEdge(row) || isEdge(column) ? ++count : null)),
  )
  return { ...slidingOn(1, count), grid }
}

/** The points are pairs from the field of four. The moves shift, shear, swap and scale them. */
const onPairs = (map) =>
  counting(16)
    .map((point) => map((point - 1) >> 2, (point - 1) & 3))
    .map(([x, y]) => 4 * x + y)
const AFFINE_16 = {
  moves: {
    shift: onPairs((x, y) => [x ^ 1, y]),
    shear: onPairs((x, y) => [x ^ y, y]),
    swap: onPairs((x, y) => [y, x]),
    scale: onPairs((x, y) => [[0, 2, 3, 1][x], y]),
  },
}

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

test.each([
  ['of several words', { ...lrx(70), solved: `AB${'C'.repeat(68)}` }, 70 * 69],
  ['with a colour to a byte', { ...lrx(5), twists: 20, solved: 'a b? b? b? c?' }, 20],
])('arrangements %s are ranked as the space ranks them', async (_, definition, states) => {
  expect(verifyTable(await generateTable(definition))).toMatchObject({ ok: true, states })
})

test.each([
  [
    'whose last level is longer than a word',
    { twists: [37, 41], moves: { a: '1+1 2', b: '1 2+1' } },
    37 * 41,
  ],
  ['that would end in a word of 3', AFFINE_16, 16 * 15 * 12],
])('a chain %s is searched right', async (_, definition, states) => {
  expect(verifyTable(await generateTable(definition))).toMatchObject({ ok: true, states })
})

test.each([
  ['a blank with no neighbour', { solved: 'abaX', blank: 'X', grid: [[1, 2, 3, null, 4]] }, 1],
  [
    'a board too large for any table, with slides along one row',
    { ...slidingOn(4, 4), moves: { l: 'left', r: 'right' } },
    4,
  ],
])('%s has only the states that its moves reach', async (_, definition, states) => {
  const table = await generateTable({ moves: slidingOn(1, 1).moves, ...definition })
  expect(verifyTable(table)).toMatchObject({ ok: true, states })
})

test.each([
  ['a ring of 40 tiles', ringOf(11), 40 * 39, (40 * 39) / 2],
  [
    'three dials on one handle',
    { twists: [7, 37, 38], moves: { t: '1+1 2+1 3+1', u: '1+2 2+2 3+2' } },
    9842,
    4921,
  ],
])('%s: thousands of thin depths are found right', async (_, definition, states, diameter) => {
  expect(verifyTable(await generateTable(definition))).toEqual({ ok: true, states, diameter })
})

test('the generator runs from its source, workers and JavaScript export included', () => {
  const program = `import { exportTable, generateTable } from './generator/index.ts'
    process.on('worker', (worker) => worker.on('message', (message) => message === 'ready' && console.log(message)))
    await generateTable(${JSON.stringify(lrx(11))}, { threads: 2 })
    const { source } = exportTable(await generateTable({ moves: { X: '21' } }), { language: 'js' })
    console.log((await import('data:text/javascript,' + encodeURIComponent(source))).default.solve('21'))
    process.exit()`
  const args = ['--import', 'tsx', '--input-type=module', '-e', program]
  expect(succeed(process.execPath, args, { cwd: ROOT })).toBe('ready\nX\n')
})

test.runIf(process.platform === 'linux')('rationed addresses give a table or a refusal, and no abort', () => {
  const program = (pieces) => `import { generateTable } from 'shortlex/generator'
    console.log(await generateTable(${JSON.stringify(lrx(pieces))}).then(() => 'made', (error) => error.message))`
  const limited = (pieces) =>
    succeed(
      'sh',
      ['-c', 'ulimit -v 2000000; exec "$0" --input-type=module -e "$1"', process.execPath, program(pieces)],
      { cwd: ROOT },
    )
  expect(limited(11)).toBe('made\n')
  expect(limited(13)).toMatch(/not enough memory for another \d/)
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

test('bad options are refused', async () => {
  for (const options of [
    { layot: 'packed' },
    'packed',
    null,
    { onProgress: 1 },
    { maxStates: 0.5 },
    { signal: new AbortController() },
  ]) {
    await expect(generateTable(lrx(4), options)).rejects.toThrow(failure('BAD_ARGUMENT'))
  }
  await expect(generateTable(lrx(12), { layout: 'linked' })).rejects.toThrow(
    failure('TOO_LARGE', /2 GiB.*packed/),
  )
  await expect(generateTable(lrx(4), { layout: 'small' })).rejects.toThrow(failure('BAD_ARGUMENT', /small/))
  await expect(generateTable(lrx(4), { threads: 0 })).rejects.toThrow(failure('BAD_ARGUMENT', /threads/))
})

test('a large layout that cannot fit its budget is refused before any search', async () => {
  const depths = []
  const options = { layout: 'packed', maxBytes: 16384, onProgress: ({ depth }) => depths.push(depth) }
  // 11! codes of two bits take 9,979,200 bytes, and their 9,746 pages take 38,984 more in checksums.
  await expect(generateTable(lrx(11), options)).rejects.toThrow(failure('TOO_LARGE', /more than 10018\d{3} /))
  expect(depths).toEqual([])
})
