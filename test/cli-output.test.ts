import { spawnSync } from 'node:child_process'
import {
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs'
import { expect, test } from 'vitest'
import { answers, CLI, expectRefusal, read, run, scratchFolder, shortlex } from './helpers.ts'

const { cwd, path, write } = scratchFolder()
const here = (args) => shortlex(args, { cwd })
const shell = (args) => run('sh', ['-c', `"$@" ${args}`, 'sh', process.execPath, CLI], { cwd })
const textOf = (name) => readFileSync(path(name), 'utf8')
const drafts = () => readdirSync(cwd).filter((name) => name.endsWith('.tmp'))

const BOARD = read('data/puzzles/magic-board.json')
const OLD = read('data/magic-board.packed.msgpack')
const NEW = read('data/magic-board.linked.msgpack')
write('board.json', BOARD)
write('swap.json', '{"moves": {"X": "21"}}')
here('generate swap.json --output swap')
const EXPORT = 'export --language c --table swap --output'
here(`${EXPORT} swap.h`)
const HEADER = textOf('swap.h')
symlinkSync('/dev/fd/3', path('third'))

test.each([
  '- >> log',
  '/dev/stdout >> log',
  '/dev/stdout | cat >> log',
  '/dev/fd/1 >> log',
  ...(existsSync('/proc/self') ? ['/proc/self/fd/1 >> log', '/proc/thread-self/fd/3 3>> log'] : []),
  '/dev/stderr 2>> log',
  '/dev/fd/3 3>> log',
  'third 3>> log',
  'log >> log',
  'log --force 2>> log',
])('--output %s appends', (output) => {
  write('log', 'earlier\n')
  expect(shell(`${EXPORT} ${output}`)).toEqual(answers(''))
  expect(textOf('log')).toBe(`earlier\n${HEADER}`)
})

test('a table goes to standard output byte for byte', () => {
  expect(shortlex('generate board.json --output -', { cwd, encoding: 'buffer' }).stdout.equals(NEW)).toBe(
    true,
  )
})

test.each(['-', '/dev/stdout'])('a module sent to %s has no declaration file', (output) => {
  here('export --language js --table swap --output swap.mjs')
  const before = readdirSync(cwd)
  expect(here(`export --language js --table swap --output ${output}`)).toEqual(answers(textOf('swap.mjs')))
  expect(readdirSync(cwd)).toEqual(before)
})

test('a stream is refused if it is to be compared, is read-only or is the input', () => {
  expectRefusal(here(`${EXPORT} - --check`), /expected a file to compare/)
  expectRefusal(shell(`${EXPORT} /dev/stdin --force < board.json`), /cannot write \/dev\/stdin: bad file/)
  expectRefusal(shell('generate board.json --output - >> board.json'), /input itself/)
  expect(readFileSync(path('board.json'))).toEqual(BOARD)
})

test.each([
  ['source code', '/* Mine. */\nint main() {}\n'],
  ['a definition', `${BOARD}`],
  ['source code with an export pasted in', `/* Mine. */\n${HEADER}`],
])('%s is replaced only with --force', (_, content) => {
  for (const command of [`${EXPORT} mine`, 'generate swap.json --output mine']) {
    write('mine', content)
    expectRefusal(here(command), /cannot write mine: it is not a table or an export.*--force/)
    expect(textOf('mine')).toBe(content)
    expect([here(`${command} --force`), here(`${command} --check`)]).toEqual([answers(''), answers('')])
  }
})

test.each([
  ['a table', OLD],
  ['a table cut short', OLD.subarray(0, 100)],
  ['an export with CR LF', HEADER.replaceAll('\n', '\r\n')],
  ['an empty file', ''],
])('%s is replaced', (_, content) => {
  write('ours', content)
  expect([here(`${EXPORT} ours`), textOf('ours')]).toEqual([answers(''), HEADER])
})

test('an output is refused before the work', () => {
  // Only the generator knows that 0 threads is wrong.
  expectRefusal(here('generate board.json --output fresh --threads 0'), /0 threads/)
  expectRefusal(here('generate board.json --output swap.json --threads 0'), /--force/)
  expectRefusal(here('generate board.json --output absent/table --threads 0'), /no such/)
})

test('an output that cannot be written, or is the input, is refused', () => {
  symlinkSync('board.json', path('alias'))
  expectRefusal(here('generate board.json --output absent/table'), /cannot write absent\/table: no such/)
  expectRefusal(here('generate board.json --output .'), /not a regular file/)
  expectRefusal(here('generate board.json --output ./board.json'), /input itself/)
  expectRefusal(here('generate board.json --output alias --force'), /input itself/)
  write('own.h', read('data/magic-board.packed.msgpack'))
  expectRefusal(here('export --language c --table own.h --output own.h'), /input itself/)
  expect(readFileSync(path('board.json'))).toEqual(BOARD)
})

test('a replaced table keeps its permissions and its links', () => {
  chmodSync(write('private', OLD), 0o600)
  symlinkSync('private', path('link'))
  here('generate board.json --output link')
  expect(lstatSync(path('link')).isSymbolicLink()).toBe(true)
  expect(statSync(path('private'))).toMatchObject({
    mode: 0o100600,
    size: read('data/magic-board.linked.msgpack').length,
  })
})

test('a link to a file that is not there yet is written through', () => {
  symlinkSync('later', path('early'))
  here('generate board.json --output early')
  expect([lstatSync(path('early')).isSymbolicLink(), existsSync(path('later'))]).toEqual([true, true])
})

test('a write that fails half-way leaves the old table, and no draft', () => {
  write('kept', OLD)
  const script = 'trap "" XFSZ; ulimit -f 16; exec "$@" generate board.json --output kept'
  expectRefusal(
    run('sh', ['-c', script, 'sh', process.execPath, CLI], { cwd }),
    /cannot write kept: file too large/,
  )
  expect(readFileSync(path('kept')).equals(OLD)).toBe(true)
  expect(drafts()).toEqual([])
})

test.each([
  ['SIGINT', 0],
  ['SIGTERM', 0],
  ['SIGHUP', 0],
  ['SIGQUIT', 0],
  ['SIGKILL', 1],
])('%s half-way through the write leaves the old table, and %i drafts', (signal, draftsLeft) => {
  write('kept', OLD)
  const hook = write(
    'kill.cjs',
    `const fs = require('node:fs')
    const { writeFile } = fs.promises
    async function* halfOf(file, parts) {
      yield Buffer.concat(parts).subarray(0, 5000)
      fs.writeSync(1, fs.statSync(file).size + ' bytes written')
      process.kill(process.pid, '${signal}')
      await new Promise((resolve) => setTimeout(resolve, 60_000))
    }
    fs.promises.writeFile = (file, parts, options) => writeFile(file, halfOf(file, parts), options)`,
  )
  const args = ['-r', hook, CLI, 'generate', 'board.json', '--output', 'kept']
  const result = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' })
  const left = drafts()
  for (const draft of left) rmSync(path(draft))
  expect(result).toMatchObject({ signal, stdout: '5000 bytes written' })
  expect([readFileSync(path('kept')).equals(OLD), left.length]).toEqual([true, draftsLeft])
})
