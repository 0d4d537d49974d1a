import { mkdirSync, symlinkSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { buildSync } from 'esbuild'
import { bestMoves, check, magicBoard, sample } from 'shortlex'
import { exportTable, generateTable } from 'shortlex/generator'
import { loadTable } from 'shortlex/table'
import { expect, test } from 'vitest'
import { AWKWARD, definitionOf, failure, forge, lrx, ROOT, read, scratchFolder, succeed } from './helpers.ts'
import { orders } from './oracles.ts'
import { KINDS, randomPuzzle } from './puzzles.ts'
import { questionsFor } from './questions.ts'

const { cwd, path, write } = scratchFolder()
const importExport = (name, table) =>
  import(pathToFileURL(write(name, exportTable(table, { language: 'js' }).source)).href)

test('a module answers every board as the runtime does', async () => {
  const { default: solver, ShortlexError } = await importExport('board.mjs', magicBoard)
  const differs = (to) => solver.solve('41236785', to) !== magicBoard.solve('41236785', to)
  expect(orders('12345678').filter(differs)).toEqual([])
  expect(sample(solver, { depth: 9, seed: 1 })).toEqual(sample(magicBoard, { depth: 9, seed: 1 }))
  expect(() => solver.solve('1', '2')).toThrow(ShortlexError)
})

test.each(KINDS.flatMap((kind) => [1, 2, 3, 4].map((seed) => [kind, seed])))(
  'a module of a random puzzle (%s, seed %i) answers as the oracle does',
  async (kind, seed) => {
    const { solver: library, oracle, questions } = await questionsFor(randomPuzzle(kind, seed))
    const { default: solver } = await importExport(`${KINDS.indexOf(kind)}-${seed}.mjs`, library)
    for (const { from, to, answer } of questions) {
      if (answer === 'BAD_TARGET') expect(() => solver.path(from, to)).toThrow(failure(answer))
      else expect(solver.path(from, to), `${from} to ${to}`).toEqual(answer)
    }

    // The package's functions take the space from the module.
    const [level] = sample(solver, { minDepth: 1, seed })
    const answer = oracle.pathsTo(oracle.solved).get(level)
    expect([level]).toEqual(sample(library, { minDepth: 1, seed }))
    expect(bestMoves(solver, level)[0]).toBe(answer[0])
    expect(check(solver, level, solver.solved, answer).verdict).toBe('canonical')
  },
)

test.each(['js', 'c'])('every layout exports the same %s', async (language) => {
  for (const definition of [definitionOf('twiddle-rows'), { name: 'LRX 5', ...lrx(5) }]) {
    const exported = async (layout) => exportTable(await generateTable(definition, { layout }), { language })
    const packed = await exported('packed')
    expect([await exported('linked'), await exported('depths')]).toEqual([packed, packed])
    expect(packed.source).toMatch(
      new RegExp(`^/\\*.*\n.*Made by: shortlex export --language ${language} --name (twiddle_rows|lrx_5) `),
    )
  }
})

test.each([
  ['depths', 'seven moves', definitionOf('pancake-8'), 10_080],
  ['packed', 'three moves', lrx(5), 30],
  ['packed', 'a one-way move', { moves: { ...lrx(5).moves, Y: '(1 2 3)' } }, 60],
  ['depths', 'the 8-puzzle to solved', { ...definitionOf('eight-puzzle'), targets: 'solved' }, 45_360],
])('a module takes %s for %s', async (layout, _, definition, bytes) => {
  const { table } = (await importExport(`${bytes}.mjs`, await generateTable(definition))).default
  expect([table.layout, table.codes.length]).toEqual([layout, bytes])
})

test('a module carries no space but its own', async () => {
  const refusals = ['in which pieces look alike', 'with its blank at', 'since pieces look alike']
  const carried = async (definition) => {
    const { source } = exportTable(await generateTable(definition), { language: 'js' })
    return refusals.filter((text) => source.includes(text))
  }
  expect(await carried(lrx(4))).toEqual([])
  for (const [at, kind] of ['twists', 'sliding', 'alike tiles'].entries()) {
    expect(await carried(randomPuzzle(kind, 2))).toEqual([refusals[at]])
  }
})

test('a browser bundle holds the readers only if it exports', () => {
  const readersIn = (names) => {
    const stdin = { contents: `export { ${names} } from 'shortlex/generator'`, resolveDir: ROOT }
    const { text } = buildSync({ stdin, bundle: true, format: 'esm', write: false }).outputFiles[0]
    return ['var shortlex=', 'interface Solver', 'own_cursor'].filter((mark) => text.includes(mark))
  }
  expect(readersIn('exportTable')).toHaveLength(3)
  expect(readersIn('generateTable, verifyTable, importPuzzle')).toEqual([])
})

test('names stay text', async () => {
  const table = await generateTable(AWKWARD, { layout: 'packed' })
  expect((await importExport('awkward.mjs', table)).default.table).toEqual(loadTable(table).table)
  expect(exportTable(table, { language: 'js' }).source).not.toMatch(/<\/script|<!--|[^\n -~]/)
})

test('the declarations name the moves, and still take plain strings', async () => {
  const declare = async (name, definition) =>
    write(`${name}.d.mts`, exportTable(await generateTable(definition), { language: 'js' }).declarations)
  await declare('awkward', AWKWARD)
  await declare('lrx', lrx(4))
  await declare('twiddle', definitionOf('twiddle-rows'))
  mkdirSync(path('node_modules'))
  symlinkSync(ROOT, path('node_modules/shortlex'))
  write(
    'user.mts',
    `import * as main from 'shortlex'
    import * as small from 'shortlex/small'
    import * as table from 'shortlex/table'
    import awkward from './awkward.mjs'
    import solver, { type MoveName, type ShortlexError, type Solver } from './lrx.mjs'
    import type * as twiddle from './twiddle.mjs'

    const names: ('L' | 'R' | 'X')[] | null = solver.path('2134')
    const hint: MoveName | null = solver.hint('2134')
    const best: MoveName[] = main.bestMoves(solver, '2134')
    const odd = awkward.hint('2134') === '</script>'
    const target: twiddle.ShortlexError['code'] = 'BAD_TARGET'
    // @ts-expect-error
    const other: 'L' | null = solver.hint('2134')
    // @ts-expect-error
    const length: number = solver.distance('1234', '2134')

    declare const text: string, error: ShortlexError
    const plain: [Solver, main.Solver] = [solver, solver]
    const code: 'BAD_STATE' | 'BAD_MOVE' | 'BAD_TABLE' = error.code
    const moves: string[] | null = solver.path('1234', [2, 1, 3, 4])
    solver.path('1234', '2134')?.includes(text)
    solver.path('1234', '2134')?.push(text)
    solver.apply('1234', [text])
    // The declarations of 0.1.0 have no \`solved\`.
    declare const older: Omit<Solver, 'solved'>
    for (const { sample, check, bestMoves } of [main, small, table]) {
      check(older, sample(older, { depth: 1 })[0], '1234', bestMoves(older, '2134'))
      check(solver, sample(solver, { depth: 1 })[0], '1234', bestMoves(solver, '2134'))
    }`,
  )
  const tsc = [
    `${ROOT}node_modules/typescript/bin/tsc`,
    '--strict',
    '--noEmit',
    '--module',
    'nodenext',
    'user.mts',
  ]
  expect(succeed(process.execPath, tsc, { cwd })).toBe('')
})

test('refuses a large table, a wrong one, and bad options', async () => {
  const large = await generateTable(lrx(11))
  expect(() => exportTable(large, { language: 'c' })).toThrow(failure('TOO_LARGE', /9.5 MiB/))
  const wrong = forge(read('data/magic-board.packed.msgpack'), ({ codes }) => codes.fill(0, 9, 10))
  expect(() => exportTable(wrong, { language: 'c' })).toThrow(failure('BAD_TABLE'))
  for (const options of [
    { language: 'go' },
    { language: 'c', name: '1st' },
    { language: 'js', name: 'a;b' },
  ]) {
    expect(() => exportTable(magicBoard, options)).toThrow(failure('BAD_ARGUMENT'))
  }
})
