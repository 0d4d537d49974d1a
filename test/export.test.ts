import { pathToFileURL } from 'node:url'
import { magicBoard, sample } from 'shortlex'
import { exportTable, generateTable } from 'shortlex/generator'
import { loadTable } from 'shortlex/table'
import { expect, test } from 'vitest'
import { AWKWARD, failure, forge, lrx, ROOT, read, scratchFolder, succeed } from './helpers.ts'
import { orders } from './oracles.ts'

const { cwd, write } = scratchFolder()
const importExport = (name, table) =>
  import(pathToFileURL(write(name, exportTable(table, { language: 'js' }).source)).href)

test('a module answers every board as the runtime does', async () => {
  const { default: solver, ShortlexError } = await importExport('board.mjs', magicBoard)
  const differs = (to) => solver.solve('41236785', to) !== magicBoard.solve('41236785', to)
  expect(orders('12345678').filter(differs)).toEqual([])
  expect(sample(solver, { depth: 9, seed: 1 })).toEqual(sample(magicBoard, { depth: 9, seed: 1 }))
  expect(() => solver.solve('1', '2')).toThrow(ShortlexError)
})

test.each(['js', 'c'])('either layout exports the same %s', (language) => {
  const [linked, packed] = ['linked', 'packed'].map((layout) =>
    exportTable(read(`data/magic-board.${layout}.msgpack`), { language }),
  )
  expect(linked).toEqual(packed)
  expect(linked.source).toContain(`shortlex export --language ${language} --name magic_board`)
})

test('names stay text', async () => {
  const table = await generateTable(AWKWARD, { layout: 'packed' })
  expect((await importExport('awkward.mjs', table)).default.table).toEqual(loadTable(table).table)
  expect(exportTable(table, { language: 'js' }).source).not.toMatch(/<\/script|<!--|[^\n -~]/)
})

test('the declarations pass a strict compiler and catch a misuse', async () => {
  write('typed.d.mts', exportTable(await generateTable(AWKWARD), { language: 'js' }).declarations)
  write(
    'user.mts',
    `import solver, { type Solver } from './typed.mjs'
    export const answer: string | null = (solver satisfies Solver).solve('1234', [2, 1, 3, 4])
    // @ts-expect-error
    export const length: number = solver.distance('1234', '2134')`,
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
