import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { gzipSync } from 'node:zlib'
import { openTable } from 'shortlex/file'
import { bestMoves, sample, solutions } from 'shortlex/small'
import { expect, test } from 'vitest'
import {
  answers,
  definitionOf,
  expectRefusal,
  failure,
  scratchFolder,
  shortlex,
  solverOf,
} from './helpers.ts'

const { cwd, path } = scratchFolder()
const here = (args, input?) => shortlex(args, { cwd, input })
const tooFar = (stdout) => ({ status: 1, stdout, stderr: '' })

test('--max-bytes reads sizes, and goes with --puzzle', () => {
  const bytesOf = (size) => {
    expect(here(`generate pocket-cube --max-bytes ${size} --output cube.msgpack`)).toEqual(answers(''))
    return readFileSync(path('cube.msgpack'))
  }
  const file = bytesOf('16384')
  for (const size of ['16K', '16kb', '16KiB', '0.015625M']) expect(bytesOf(size)).toEqual(file)
  expect(here('generate pocket-cube --max-bytes 16K --output cube.msgpack --check')).toEqual(answers(''))
  expect(here('solve --puzzle pocket-cube --max-bytes 16K --scramble RUF')).toEqual(answers("F' U' R'\n"))
  for (const size of ['16X', '1.5', 'K', '1e6'])
    expectRefusal(here(`info --puzzle skewb --max-bytes ${size}`), /size such as/)
  expectRefusal(here('info --puzzle skewb --max-bytes 1K'), /at least \d+ for this puzzle/)
  expectRefusal(here('info --table cube.msgpack --max-bytes 16K'), /--puzzle with it/)
  expectRefusal(here('info --puzzle fifteen-puzzle'), /--max-bytes/)
})

test.each(['', '--puzzle magic-board --max-bytes 2K '])(
  'a batch goes on past a case that is too far: %s',
  (table) => {
    const cases = '12345678 17245368\n12345678 42736815\n12345678 82754631\n'
    expect(here(`solve ${table}--max-depth 2`, cases)).toEqual(tooFar('C\ntoo far\nAC\n'))
    expect(here(`solve ${table}--max-depth 4`, cases)).toEqual(answers('C\nABCA\nAC\n'))
    expect(here(`solve ${table}--max-depth 3 --json 12345678 42736815`)).toEqual(
      tooFar('{"from":"12345678","to":"42736815","tooFar":true,"atLeast":4}\n'),
    )
    expect(here(`check ${table}--max-depth 3 12345678 42736815 BACA`)).toEqual(tooFar('too far\n'))
    expect(here(`solve ${table}--all`, cases)).toEqual(answers('C\n\nABCA\nBACA\nBCCC\n\nAC\n'))
    expect(here(`solve ${table}--all --json 12345678 42736815`).stdout.match(/"moves":"\w+"/g)).toEqual([
      '"moves":"ABCA"',
      '"moves":"BACA"',
      '"moves":"BCCC"',
    ])
  },
)

test('info, verify and sample take a near table', () => {
  here('generate fifteen-puzzle --max-bytes 2M --output fifteen.msgpack')
  const { layout, reach, steps, states } = JSON.parse(here('info --table fifteen.msgpack --json').stdout)
  expect({ layout, reach, states }).toEqual({ layout: 'near', reach: steps.length - 1, states: null })
  expect(here('info --table fifteen.msgpack').stdout).toMatch(
    new RegExp(`^reach +sure to find an answer of ${reach} moves`, 'm'),
  )
  expect(here('verify --table fifteen.msgpack')).toEqual(
    answers(expect.stringMatching(/^ok: no filter misses/)),
  )
  const levels = here('sample --table fifteen.msgpack --depth 30 --count 3 --seed 1').stdout
  expect(here('solve --table fifteen.msgpack --judge states', levels).stdout).toMatch(/^([dlru]{30}\n){3}$/)

  const opened = openTable(path('fifteen.msgpack'))
  expect(opened.distance(levels.split('\n')[0])).toBe(30)
  expect(opened.solve('2 1 3 4 5 6 7 8 9 10 11 12 13 14 15 X')).toBeNull()
  opened.close()
  expect(() => opened.solve(opened.solved)).toThrow(failure(expect.any(String), /closed/))
})

test('the pocket cube in 16 KiB exports to at most 28 KiB gzipped, and works with the small bundle', async () => {
  expect(here('export --puzzle pocket-cube --max-bytes 16K --language js --output cube.mjs')).toEqual(
    answers(''),
  )
  expect(gzipSync(readFileSync(path('cube.mjs'))).length).toBeLessThanOrEqual(28 * 1024)
  const { default: cube } = await import(pathToFileURL(path('cube.mjs')).href)
  const whole = await solverOf(definitionOf('pocket-cube'))
  for (const state of sample(cube, { depth: 9, count: 20, seed: 1 })) {
    expect(whole.distance(state)).toBe(9)
    expect([bestMoves(cube, state), ...solutions(cube, state)]).toEqual([
      bestMoves(whole, state),
      ...solutions(whole, state),
    ])
  }
})

test.each(['magic-board', 'eight-puzzle', 'twiddle-rows'])(
  'an export of %s keeps its maxDepth',
  async (name) => {
    const whole = await solverOf(definitionOf(name))
    const [near, far] = [5, 6].map((depth) => sample(whole, { depth, seed: 1 })[0])
    for (const layout of ['near', 'packed']) {
      here(
        `generate ${name} --layout ${layout} --max-bytes ${layout === 'near' ? '3K' : '1M'} --output t.msgpack`,
      )
      here(`export --table t.msgpack --max-depth 5 --language js --output ${name}-${layout}.mjs`)
      const { default: solver } = await import(pathToFileURL(path(`${name}-${layout}.mjs`)).href)
      expect(solver.solve(near)).toBe(whole.solve(near))
      expect(() => solver.solve(far)).toThrow(failure('TOO_FAR'))
    }
  },
)
