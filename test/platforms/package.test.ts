import { existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { lrx, ROOT, read, scratchFolder, succeed } from '../helpers.ts'
import { copySources, install, installPacked } from './installed.ts'

const { cwd, path, write } = scratchFolder()
const tool = (name) => join(ROOT, 'node_modules/.bin', name)
let tarball = ''

const QUERIES = `
  import { hanoiDistance, magicBoard, sample } from 'shortlex'
  import * as small from 'shortlex/small'
  import { hanoiStateAfter } from 'shortlex/hanoi'
  import { loadTable } from 'shortlex/table'
  const solvers = [magicBoard, small.magicBoard, loadTable(Uint8Array.from([${[...read('data/magic-board.packed.msgpack')]}]))]
  const levels = [5, 17].map((depth) => sample(magicBoard, { depth, seed: 'a' }))
  console.log([solvers.map((solver) => solver.solve('12345678', '82754631')), hanoiDistance('BCCBABC'), hanoiStateAfter('AAA', 'CCC', 4n), levels].join(' '))`
const GENERATES = `
  import { generateTable } from 'shortlex/generator'
  import { loadTable } from 'shortlex/table'
  console.log(String(loadTable(await generateTable(${JSON.stringify(lrx(11))})).table.depthCounts.length - 1))`
const OPENS = `
  import { writeFileSync } from 'node:fs'
  import { openTable } from 'shortlex/file'
  import { generateTable } from 'shortlex/generator'
  writeFileSync('cube.table', await generateTable(${read('data/puzzles/pocket-cube.json')}))
  const cube = openTable('cube.table')
  console.log(cube.solve(cube.apply(cube.solved, 'R U')))
  cube.close()`
const ANSWERS = 'AC,AC,AC 95 BBC 35427186,76243158\n'

beforeAll(() => {
  tarball = installPacked(cwd)
  write('queries.mjs', QUERIES)
  write('generates.mjs', GENERATES)
  write('opens.mjs', OPENS)
})

test('publint and attw find nothing', () => {
  expect(succeed(tool('publint'), ['run', tarball, '--strict'])).toContain('All good')
  expect(succeed(tool('attw'), [tarball, '--profile', 'esm-only'])).toContain('🟢 (ESM)')
})

test('it brings no other package, and its types need none', () => {
  expect(readdirSync(path('node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['shortlex'])
  write('typed.mts', QUERIES + GENERATES.replace(/.*shortlex\/table.*/, ''))
  expect(succeed(tool('tsc'), ['--strict', '--noEmit', '--module', 'nodenext', 'typed.mts'], { cwd })).toBe(
    '',
  )
})

test('a fetched solver has the types of promises, and any other those of values', () => {
  write(
    'fetches.mts',
    `import * as board from 'shortlex'
    import { openTable } from 'shortlex/file'
    import { bestMoves, check, fetchTable, info, sample, scramble, solutions, type Verdict } from 'shortlex/table'
    const far = await fetchTable(new URL('http://localhost/a'), { fetch, maxDepth: 9 })
    await fetchTable('a', { fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(9) }) })
    const near = openTable(new URL('file:///a'), { maxDepth: 9 })
    const later: [Promise<string | null>, Promise<string[]>, Promise<Verdict>, Promise<string[]>, Promise<string | null>, AsyncIterable<string>] =
      [far.solve('a'), bestMoves(far, 'a'), check(far, 'a', undefined, 'R'), sample(far), scramble(far, 'a'), solutions(far, 'a')]
    const now: [string | null, string[], Verdict, string[], string | null, Iterable<string>, string] =
      [near.solve('a'), bestMoves(near, 'a'), check(near, 'a', undefined, 'R'), sample(near), scramble(near, 'a'), solutions(near, 'a'), info(far).layout]
    near.close()
    // @ts-expect-error
    far.table.codes
    // @ts-expect-error
    board.sample(far)`,
  )
  expect(succeed(tool('tsc'), ['--strict', '--noEmit', '--module', 'nodenext', 'fetches.mts'], { cwd })).toBe(
    '',
  )
})

test('TypeScript takes rules that return other moves in each branch', () => {
  write(
    'rules.mts',
    `import type { PuzzleRules } from 'shortlex/generator'
    export const rules: PuzzleRules = { starts: ['a'], next: (state) => (state === 'a' ? { x: 'b' } : {}), isSolved: (state) => state === 'b' }`,
  )
  expect(succeed(tool('tsc'), ['--strict', '--noEmit', '--module', 'nodenext', 'rules.mts'], { cwd })).toBe(
    '',
  )
})

test('the installed command generates, exports and solves', () => {
  const shortlex = (args) => succeed(path('node_modules/.bin/shortlex'), args.split(' '), { cwd })
  write('lrx.json', JSON.stringify(lrx(11)))
  shortlex('generate lrx.json --output lrx.table')
  shortlex('export --language js --output board.mjs')
  expect(shortlex('solve 1,2,3,4,5,6,7,8,9,10,11 3,2,4,5,6,7,8,9,10,11,1 --table lrx.table')).toBe('LX\n')
})

// .ci/run puts the current Node, Bun and Deno in this folder.
const runtime = (name) => join(ROOT, '.runtimes/bin', name)

test.each([
  ['this Node', process.execPath, []],
  ['the current Node', runtime('node'), []],
  ['Bun', runtime('bun'), ['--no-install']],
  ['Deno', runtime('deno'), ['run', '--allow-read', '--allow-write=.', '--allow-env', '--allow-sys']],
])('%s answers, draws the same levels, generates on workers, and opens a file', (_, program, args) => {
  const env = { ...process.env, DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' }
  expect(succeed(program, [...args, 'queries.mjs'], { cwd, env })).toBe(ANSWERS)
  expect(succeed(program, [...args, 'generates.mjs'], { cwd, env })).toBe('55\n')
  expect(succeed(program, [...args, 'opens.mjs'], { cwd, env })).toBe("U' R'\n")
})

test.each([
  ['Node with only the permission to read', runtime('node'), ['--permission', `--allow-fs-read=${cwd}`]],
  [
    'Node with that for workers too',
    runtime('node'),
    ['--permission', `--allow-fs-read=${cwd}`, '--allow-worker'],
  ],
  ['Deno with no permission', runtime('deno'), ['run']],
])('%s generates', (_, program, args) => {
  const env = { ...process.env, DENO_NO_UPDATE_CHECK: '1' }
  expect(succeed(program, [...args, 'generates.mjs'], { cwd, env })).toBe('55\n')
})

test('the current Node can require every entry', () => {
  const program = `for (const entry of ['/small', '/hanoi', '/table', '/file', '/generator']) require('shortlex' + entry)
    require('shortlex').magicBoard.solve('12345678', '82754631')`
  expect(succeed(runtime('node'), ['-p', program], { cwd })).toBe('AC\n')
})

test('a Vite build answers', () => {
  write('index.html', '<script type="module" src="./queries.mjs"></script>')
  write(
    'vite.config.mjs',
    'export default { build: { modulePreload: false, rollupOptions: { output: { entryFileNames: "app.mjs" } } } }',
  )
  succeed(tool('vite'), ['build'], { cwd })
  expect(succeed(process.execPath, ['dist/app.mjs'], { cwd })).toBe(ANSWERS)
})

test('it builds with no shell on the PATH', () => {
  copySources(path('bare'))
  symlinkSync(join(ROOT, 'node_modules'), path('bare/node_modules'))
  succeed(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], {
    cwd: path('bare'),
    env: { PATH: cwd },
  })
  expect(existsSync(path('bare/dist/types/generator/index.d.ts'))).toBe(true)
})

test('it builds itself when installed from a git URL', { timeout: 600_000 }, () => {
  copySources(path('repository'))
  for (const args of ['init', 'add .', '-c user.name=test -c user.email=test@example.com commit -m test']) {
    succeed('git', args.split(' '), { cwd: path('repository') })
  }
  const user = { cwd: path('user') }
  mkdirSync(user.cwd)
  install(user.cwd, '--allow-git=root', `git+file://${path('repository')}`)
  expect(succeed(path('user/node_modules/.bin/shortlex'), ['hanoi', 'BBBB'], user)).toBe('15\n')
  expect(succeed(process.execPath, [write('user/queries.mjs', QUERIES)], user)).toBe(ANSWERS)
})
