import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, existsSync, openSync, readdirSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { setTimeout } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { answers, CLI, expectRefusal, ROOT, read, run, scratchFolder, shortlex } from './helpers.ts'

const { path, write } = scratchFolder()
const start = (...args) => spawn(process.execPath, args)
const MANY = write('many.txt', '12345678 82754631\n'.repeat(500_000))

test('--version and --help', () => {
  expect(shortlex('--version')).toEqual(answers(`${JSON.parse(read('package.json')).version}\n`))
  expect(shortlex('--help').stdout.match(/Example: shortlex/g)).toHaveLength(9)
  expect(shortlex('hanoi --help').stdout).toMatch(/^shortlex hanoi/)
  expect(shortlex('help generate').stdout).toMatch(/--force[\s\S]*pocket-cube[\s\S]*3 a bug/)
})

test.each([
  [[], /no command/],
  ['slove', /"slove", expected one of solve/],
  ['solve 1 2 3', /got 3 arguments/],
  ['solve 12345678 --judge usaco', /starts from solved/],
  ['solve 12345678 --scramble A', /states and --scramble/],
  ['solve --scramble -r', /--scramble=VALUE/],
  ['solve -1,2', /begin with a dash go last, after --/],
  ['info --table a --puzzle b', /--table and --puzzle/],
  ['sample --depth 1 --min-depth 1', /--depth and --min-depth/],
  ['sample --seed=', /empty --seed/],
  ['import a.tws', /--output is missing/],
  ['solve --fast', /"--fast", expected one of --table .* --show \(see/],
  ['import a.tws -o a.json', /"-o", expected one of --output .* --quarter \(see/],
  ['solve --scramble A B', /scramble with spaces in quotes/],
  ['sample --scramble 5', /goes after --count/],
  [['solve', MANY], /goes after --input/],
  ['solve --input', /--input/],
  ['solve --judge poj', /"poj"/],
  ['solve 12345678 12345678 --input a', /states and --input/],
  ['hanoi BB --moves --after 1', /--moves and --after/],
  ['hanoi BB --after 1e3', /whole number/],
  ['generate a.json', /--output is missing/],
  ['sample --depth=-1', /whole number/],
  ['solve --input a --input b', /--input twice/],
  ['info --table=a --table a', /--table twice/],
  ['hanoi B --json --json', /--json twice/],
  ['info extra', /expected none/],
])('bad usage: %s', (args, message) => expectRefusal(shortlex(args), message))

test.each([
  ['solve', ['12345678\n', '82754631\r'], 'AC\n'],
  ['hanoi', ['4\n', 'BBBB\n'], '15\n'],
])('%s answers while its input is still open', async (command, lines, answer) => {
  const child = start(CLI, command)
  for (const line of lines) child.stdin.write(line)
  expect(`${await once(child.stdout, 'data')}`).toBe(answer)
  child.stdin.end()
  expect(await once(child, 'exit')).toEqual([0, null])
})

test.each([[['solve', '--input', MANY]], [['hanoi', 'C'.repeat(64), '--moves']]])(
  'a reader that leaves ends the command quietly (%#)',
  async (args) => {
    const child = start(CLI, ...args)
    child.stdout.once('data', () => child.stdout.destroy())
    expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]])
  },
)

test('a slow reader on a non-blocking pipe loses nothing', async () => {
  // Opening process.stdout on a pipe is what makes it non-blocking.
  const child = start('-r', write('unblock.cjs', 'process.stdout'), CLI, 'solve', '--input', MANY)
  await setTimeout(500)
  expect((await text(child.stdout)) === 'AC\n'.repeat(500_000)).toBe(true)
})

test.runIf(existsSync('/dev/full'))('a full disk is an error', () => {
  const result = shortlex('solve 12345678 82754631', {
    stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'],
  })
  expectRefusal(result, /cannot write the output: no space left/, null)
})

test.runIf(existsSync('/dev/full'))('a failed write is not blamed on a line of input', () => {
  const stdio = ['pipe', openSync('/dev/full', 'w'), 'pipe']
  expectRefusal(shortlex('hanoi --moves', { input: '2\nBB\n', stdio }), /^shortlex: cannot write/, null)
})

test('the command is a few files, and the first answers alone', () => {
  expect(readdirSync(`${ROOT}dist`).filter((name) => name.startsWith('cli'))).toEqual([
    'cli-export.cjs',
    'cli-generate.cjs',
    'cli-rest.cjs',
    'cli-table.cjs',
    'cli.cjs',
  ])
  copyFileSync(CLI, path('alone.cjs'))
  const alone = (...args) => run(process.execPath, [path('alone.cjs'), ...args])
  expect(alone('solve', '12345678', '82754631')).toEqual(answers('AC\n'))
  expect(alone('hanoi', 'BBBB')).toEqual(answers('15\n'))
  for (const part of ['Packr', 'groupSpace', 'arrangementSpace', 'worker_threads', 'Example: shortlex']) {
    expect([read('dist/cli.cjs').includes(part), read('dist/cli-rest.cjs').includes(part)], part).toEqual([
      false,
      true,
    ])
  }
  // Generating parses no reader of an export, and nothing of the other commands.
  for (const part of ['#ifndef', 'Example: shortlex', 'MoveTransformation']) {
    const holders = ['export', 'generate', 'rest'].filter((name) =>
      read(`dist/cli-${name}.cjs`).includes(part),
    )
    expect(holders, part).toEqual([part === '#ifndef' ? 'export' : 'rest'])
  }
})

/** Runs the command after `code` has tampered with Node. */
const tampered = (code, args, options) =>
  run(process.execPath, ['-r', write('hook.cjs', code), CLI, ...args.split(' ')], options)
const BUG = '() => { throw new TypeError("planted") }'

test.each([
  ['on a line of input', `JSON.stringify = ${BUG}`, 'hanoi --json'],
  ['around a system call', `require('fs').readSync = ${BUG}`, 'solve'],
  ['in the second bundle', `require('util').parseArgs = ${BUG}`, 'info'],
  [
    'in a callback',
    `setImmediate(${BUG})`,
    `generate ${ROOT}data/puzzles/magic-board.json --output ${path('table')}`,
  ],
])('a bug %s prints its stack and exits with 3', (_, code, args) => {
  expect(tampered(code, args, { input: '1\nB\n' })).toEqual({
    status: 3,
    stdout: '',
    stderr: expect.stringMatching(/^shortlex: internal error\nTypeError: planted\n +at /),
  })
})

test('a Windows console gets text through the stream, and a Windows pipe gets bytes', () => {
  const windows = (isTTY) => `Object.defineProperty(process, 'platform', { value: 'win32' })
    Object.defineProperty(process, 'stdout', {
      value: { isTTY: ${isTTY}, write: (text) => setImmediate(() => process.stderr.write(text.normalize())) },
    })`
  const args = 'solve 12345678 82754631 --show'
  const { stdout } = shortlex(args)
  expect(stdout).toContain('┌')
  expect(tampered(windows(true), args)).toEqual({ status: 0, stdout: '', stderr: stdout })
  expect(tampered(windows(false), args)).toEqual(answers(stdout))
})
