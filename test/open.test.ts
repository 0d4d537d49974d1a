// `openTable`, and the command's `--table`, beside a solver that has loaded the same file.
import { closeSync, openSync, readdirSync, renameSync, truncateSync, writeSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { bestMoves, check, info, openTable, sample, solutions } from 'shortlex/file'
import { exportTable, verifyTable } from 'shortlex/generator'
import { describe, expect, test } from 'vitest'
import { encodeTable } from '../generator/encode.ts'
import {
  answers,
  CLI,
  expectRefusal,
  failure,
  firstOf,
  forge,
  ROOT,
  run,
  scratchFolder,
  shortlex,
} from './helpers.ts'
import { flipped, LARGE, largeTable, otherCube, outcomeOf } from './large-tables.ts'

const { cwd, path, write } = scratchFolder()
const cube = await largeTable('group, packed')

const outcomes = (solver, states) => Promise.all(states.map((state) => outcomeOf(() => solver.solve(state))))
const openDescriptors = () => readdirSync('/dev/fd').length

describe.each(LARGE)('a table with pages (%s)', (name) => {
  test('answers as if it were loaded', async () => {
    const { file, loaded, states } = await largeTable(name)
    const ask = (solver) => [
      states.map((state) => [
        solver.solve(state),
        solver.path(state),
        solver.distance(state),
        solver.hint(state),
      ]),
      states
        .slice(0, 5)
        .map((state) => [
          bestMoves(solver, state),
          firstOf(solutions(solver, state), 3),
          check(solver, state, undefined, ''),
        ]),
      [3, 8].map((depth) => sample(solver, { depth, count: 2, seed: 1 })),
      info(solver),
    ]
    const solver = openTable(write('table', file))
    expect(ask(solver)).toEqual(ask(loaded))
    solver.close()
  })
})

test('answers stay right once more has been read than a few answers need', async () => {
  const { file, loaded, states } = await largeTable('cantor, packed')
  const many = [...sample(loaded, { count: 3000, seed: 0 }), ...states]
  const solver = openTable(write('table', file))
  expect(many.map((state) => solver.solve(state))).toEqual(many.map((state) => loaded.solve(state)))
})

test('its table has all the fields of a loaded one, and can be proved and exported', () => {
  const solver = openTable(pathToFileURL(write('table', cube.file)))
  const { codes, ...header } = solver.table
  expect({ ...header, codes: cube.loaded.table.codes }).toEqual(cube.loaded.table)
  expect(Buffer.compare(codes, cube.loaded.table.codes)).toBe(0)
  expect(verifyTable(solver)).toEqual({ ok: true, states: 3674160, diameter: 11 })
})

test('`deep` is read and checked only when it is asked for', () => {
  const deep = Uint8Array.from({ length: 2500 }, (_, at) => at)
  const file = Buffer.concat(encodeTable({ ...cube.loaded.table, deep }))
  expect(openTable(write('table', file)).table.deep).toEqual(deep)
  const solver = openTable(write('table', flipped(file, file.lastIndexOf(deep) + 2400)))
  expect(solver.solve(cube.states[0])).toBe(cube.loaded.solve(cube.states[0]))
  expect(() => solver.table.deep).toThrow(failure('BAD_TABLE', /damaged/))
})

test.each([
  ['a page', () => cube.codesAt + 500_000],
  ["a page's checksum", () => cube.checksumsAt + 2000],
])('with %s damaged, the queries that need it fail and the others are right', async (_, at) => {
  const states = sample(cube.loaded, { count: 2000, seed: 0 })
  const right = await outcomes(cube.loaded, states)
  const got = await outcomes(openTable(write('table', flipped(cube.file, at()))), states)
  const wrong = got.filter((outcome, index) => outcome !== right[index])
  expect(new Set(wrong)).toEqual(new Set(['BAD_TABLE']))
  expect(wrong.length).toBeLessThan(200)
})

test('a page is refused in the place of another, even with its checksum', () => {
  const file = Buffer.from(cube.file)
  file.copy(file, cube.codesAt, cube.codesAt + 1024, cube.codesAt + 2048)
  file.copy(file, cube.checksumsAt, cube.checksumsAt + 4, cube.checksumsAt + 8)
  const solver = openTable(write('table', file))
  expect(() => solver.solve(solver.solved)).toThrow(failure('BAD_TABLE', /page 0/))
})

test('damage to any byte of the head is found at once', () => {
  const before = openDescriptors()
  const file = Buffer.from(cube.file)
  const name = write('table', file)
  const fd = openSync(name, 'r+')
  for (let at = 0; at < cube.codesAt; at++) {
    writeSync(fd, Uint8Array.of(file[at] ^ 0x10), 0, 1, at)
    expect(() => openTable(name)).toThrow(failure('BAD_TABLE'))
    writeSync(fd, file, at, 1, at)
  }
  closeSync(fd)
  expect(openDescriptors()).toBe(before)
})

test('the proof and the exports check every byte, even one that no query reads', () => {
  const name = write('table', flipped(cube.file, cube.file.length - 1))
  const solver = openTable(name)
  expect(solver.solve(cube.states[0])).toBe(cube.loaded.solve(cube.states[0]))
  expect(() => verifyTable(solver)).toThrow(failure('BAD_TABLE', /damaged/))
  expect(() => exportTable(solver, { language: 'js' })).toThrow(failure('BAD_TABLE', /damaged/))
  expectRefusal(shortlex(['verify', '--table', name]), /damaged/)
  expectRefusal(shortlex(['export', '--table', name, '--language', 'c', '--output', path('a.h')]), /damaged/)
})

test('a file that is cut short is refused, before it is opened or after', () => {
  for (const length of [0, 10, 40, 60, cube.codesAt, 2 ** 20, cube.file.length - 1]) {
    expect(() => openTable(write('table', cube.file.subarray(0, length)))).toThrow(
      failure('BAD_TABLE', /cut short/),
    )
  }
  const solver = openTable(write('table', cube.file))
  truncateSync(path('table'), 2 ** 20)
  expect(() => solver.solve(cube.states[0])).toThrow(failure('BAD_TABLE', /cut short/))
})

test('a file that is overwritten while open is refused, until it is put back', async () => {
  const other = await otherCube()
  expect(other.length).toBe(cube.file.length)
  const solver = openTable(write('table', cube.file))
  write('table', other)
  expect(new Set(await outcomes(solver, cube.states))).toEqual(new Set(['BAD_TABLE']))
  expect(() => verifyTable(solver)).toThrow(failure('BAD_TABLE', /replaced/))
  write('table', cube.file)
  expect(await outcomes(solver, cube.states)).toEqual(await outcomes(cube.loaded, cube.states))
})

test('a file whose name goes to another answers on', async () => {
  const solver = openTable(write('table', cube.file))
  renameSync(write('new', await otherCube()), path('table'))
  expect(await outcomes(solver, cube.states)).toEqual(await outcomes(cube.loaded, cube.states))
})

test.each([
  ['with pages', () => write('table', cube.file)],
  ['without', () => `${ROOT}data/magic-board.packed.msgpack`],
])('a table %s lets go of its file when it is closed, and answers no more', (_, name) => {
  const before = openDescriptors()
  const solver = openTable(name())
  expect(solver.solve(solver.solved)).toBe('')
  solver.close()
  solver.close()
  expect(openDescriptors()).toBe(before)
  for (const use of [() => solver.solve(solver.solved), () => sample(solver)]) {
    expect(use).toThrow(failure('BAD_TABLE', /closed/))
  }
})

test('maxDepth holds as for a loaded table', () => {
  const solver = openTable(write('table', cube.file), { maxDepth: 2 })
  expect(solver.distance(solver.apply(solver.solved, 'R U'))).toBe(2)
  expect(() => solver.solve(solver.apply(solver.solved, 'R U F'))).toThrow(failure('TOO_FAR'))
})

test('what is no table is named', () => {
  expect(() => openTable(path('none'))).toThrow(failure('BAD_TABLE', /cannot read .*none: ENOENT/))
  expect(() => openTable(cwd)).toThrow(failure('BAD_TABLE', /EISDIR/))
  expect(() => openTable(`${ROOT}package.json`)).toThrow(failure('BAD_TABLE', /not a table/))
  expect(() => openTable(cube.file)).toThrow(failure('BAD_ARGUMENT', /loadTable/))
  expect(() => openTable(path('table'), { depth: 1 })).toThrow(failure('BAD_ARGUMENT', /maxDepth/))
  const newer = forge(cube.file, (fields) => Object.assign(fields, { version: 4 }))
  expect(() => openTable(write('table', newer))).toThrow(failure('NEWER_FORMAT'))
})

test('the command answers from the pages that it needs, and names a damaged one', () => {
  const name = write('table', flipped(cube.file, cube.codesAt + 500_000))
  const [state] = cube.states
  expect(shortlex(['solve', '--table', name, state])).toEqual(answers(`${cube.loaded.solve(state)}\n`))
  expect(shortlex(['info', '--table', name]).stdout).toContain('1,837,080 bytes')
  const input = `${sample(cube.loaded, { count: 2000, seed: 0 }).join('\n')}\n`
  const { status, stderr } = shortlex(['solve', '--table', name, '--judge', 'states'], { input })
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^shortlex: the table is damaged.*page 488.*\n$/),
  ])
})

test('the command takes a table with pages from a pipe', () => {
  const script = 'cat "$0" | "$1" "$2" solve --table /dev/stdin --scramble R'
  expect(run('sh', ['-c', script, write('table', cube.file), process.execPath, CLI])).toEqual(answers("R'\n"))
})
