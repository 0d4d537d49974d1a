import { readFileSync } from 'node:fs'
import { unpack } from 'msgpackr'
import { magicBoard } from 'shortlex'
import { openTable } from 'shortlex/file'
import { exportTable, generateTable } from 'shortlex/generator'
import { loadTable } from 'shortlex/table'
import { describe, expect, test } from 'vitest'
import {
  answers,
  counting,
  definitionOf,
  expectRefusal,
  failure,
  forge,
  lrx,
  read,
  shortlex,
  withoutPages,
} from '../helpers.ts'
import { KINDS, randomPuzzle } from '../puzzles.ts'
import { questionsFor } from '../questions.ts'
import {
  askLibrary,
  bytesOf,
  COMPILERS,
  compile,
  cwd,
  expectAnswers,
  exportHeader,
  FAULTS,
  path,
  samplesOf,
  simulate,
  solving,
  write,
} from './c.ts'

const EXTERNAL = { language: 'c', name: 'puzzle', external: true }
const headerOf = (source) => exportTable(source, EXTERNAL).source

function hostOn(file, compiler?) {
  exportHeader(file, 'puzzle', undefined, EXTERNAL)
  write('table.bin', file)
  return compile('external', compiler)
}

const someQuestions = (solver, count) => samplesOf(solver, count).map((from) => askLibrary(solver, from))

const cube = definitionOf('pocket-cube')
const paged = await generateTable(cube, { layout: 'packed' })
const FILES = {
  'a file of under 1 MiB': await generateTable(cube, { layout: 'depths' }),
  'a file with pages': paged,
  'a large file from before pages': withoutPages(paged, 2),
}

test.each(KINDS.map((kind, at) => [kind, ['linked', 'packed'][at % 2]]))(
  'a random puzzle (%s, %s) answers as the oracle does',
  async (kind, layout) => {
    const definition = randomPuzzle(kind, 1)
    const { solver, questions } = await questionsFor(definition)
    expectAnswers(
      hostOn(await generateTable(definition, { layout }), COMPILERS[+(layout === 'packed')]),
      solver,
      questions,
    )
  },
)

test.each([
  ['version 1', () => read('test/fixtures/v1-subgroup-linked.msgpack')],
  ['version 2', () => read('test/fixtures/v2-sliding-depths.msgpack')],
  ['a list of deep states', () => generateTable(lrx(11))],
  [
    'more codes than 4,096 pages, and no checksums',
    async () => withoutPages(await generateTable(lrx(11)), 1),
  ],
])('a file with %s answers as the library does', async (_, fileOf) => {
  const file = await fileOf()
  const solver = loadTable(file)
  expectAnswers(hostOn(file), solver, someQuestions(solver, 10))
  expect(headerOf(file).length).toBeLessThan(100_000)
})

describe.each(Object.entries(FILES))('from %s', (_, file) => {
  const solver = loadTable(file)

  test('an ATmega328P solves the pocket cube in 512 bytes of RAM', () => {
    const { body, lines } = solving(solver, 'puzzle', 2, EXTERNAL)
    write('table.bin', file)
    const result = simulate('atmega328p', ['puzzle', 'card'], body)
    console.log(`ATmega328P with a card: ${result.flash} bytes of flash, ${result.ram} of RAM`)
    expect(result.lines).toEqual(lines)
    expect(result.ram).toBeLessThanOrEqual(512)
  })

  test('damage, a failed read and another file give BAD_TABLE, and never a wrong answer', async () => {
    const host = hostOn(file)
    const questions = someQuestions(solver, 10)
    expectAnswers(host, solver, questions)
    const requests = questions.map(({ from, to }) => ['solve', bytesOf(solver, from), bytesOf(solver, to)])
    const right = host(requests)
    const refusals = (bytes, env?) => {
      write('table.bin', bytes)
      const changed = host(requests, env).filter((reply, at) => reply !== right[at])
      expect(changed.map((reply) => parseInt(reply, 10))).toEqual(changed.map(() => FAULTS.BAD_TABLE))
      return changed.length
    }
    const codesAt = solver.table.codes.byteOffset - file.byteOffset
    const flipped = (step) =>
      Uint8Array.from(file, (byte, at) => (at > codesAt && at % step === 0 ? byte ^ 16 : byte))

    expect(refusals(flipped(1000))).toBe(requests.length)
    expect(refusals(flipped(40_000))).toBeGreaterThan(0)
    // Every answer ends in the first page.
    expect(refusals(file, { FAILS_AT: codesAt + 1000 })).toBe(requests.length)
    expect(refusals(file.subarray(0, file.length >> 1))).toBeGreaterThan(0)
    for (const blank of [0, 255])
      expect(refusals(new Uint8Array(file.length).fill(blank))).toBe(requests.length)
    for (const other of Object.values(FILES))
      if (other !== file) expect(refusals(other)).toBe(requests.length)
  })

  test('the bytes, a solver, an open file and the command give one header', () => {
    const opened = openTable(write('cube.msgpack', file))
    const inLargerBuffer = Buffer.concat([Buffer.alloc(7), file]).subarray(7)
    const command = 'export --language c --external --name puzzle --table cube.msgpack --output cube.h'
    expect(shortlex(command, { cwd })).toEqual(answers(''))
    for (const source of [file, loadTable(inLargerBuffer), opened]) {
      expect(headerOf(source)).toBe(readFileSync(path('cube.h'), 'utf8'))
    }
    opened.close()
  })
})

test('a file of the same shape and other moves is told apart, as are two pages that swapped places', async () => {
  const solver = loadTable(paged)
  const host = hostOn(paged)
  const request = [['solve', bytesOf(solver, solver.table.hardest[0]), bytesOf(solver, solver.solved)]]
  write('table.bin', await generateTable({ ...cube, name: cube.name.toUpperCase() }, { layout: 'packed' }))
  expect(host(request)).toEqual(['-7 -7'])

  const swapped = Buffer.from(paged)
  const { codes, pageChecksums } = unpack(swapped)
  for (const [field, length] of [
    [codes, 1024],
    [pageChecksums, 4],
  ]) {
    field.set(Buffer.concat([field.subarray(length, 2 * length), field.subarray(0, length)]))
  }
  expect(swapped.equals(paged)).toBe(false)
  write('table.bin', swapped)
  expect(host(request)[0]).toMatch(/^-7 /)
})

test('a near table is searched from its file, and damage stops the search', async () => {
  const file = await generateTable(cube, { maxBytes: 16 * 1024 })
  const solver = loadTable(file)
  const questions = someQuestions(loadTable(paged), 3).slice(-3)
  const host = hostOn(file)
  expect(solver.table.layout).toBe('near')
  expectAnswers(host, solver, questions)
  write('table.bin', new Uint8Array(file.length))
  expectAnswers(
    host,
    solver,
    questions.map((question) => ({ ...question, answer: 'BAD_TABLE' })),
  )
})

test('rules keep their states in the header, and only their codes in the file', async () => {
  const next = (state) => ({ add: `${(+state + 1) % 50}`, double: `${(2 * state) % 50}` })
  const file = await generateTable({ starts: ['1'], next, isSolved: (state) => state === '0' })
  exportHeader(file, 'puzzle', undefined, EXTERNAL)
  write('table.bin', file)
  const body =
    'uint8_t moves[PUZZLE_MAX_LENGTH]; put_hex(moves, (size_t)puzzle_solve("11", NULL, moves, sizeof moves));'
  expect(simulate('atmega328p', ['puzzle', 'card'], body).lines).toEqual(['00010001'])
})

test('a solver with no file stands for the file that is generated', () => {
  expect(headerOf(magicBoard)).toBe(headerOf(read('data/magic-board.linked.msgpack')))
  for (const puzzle of ['magic-board', 'pancake-8', 'pyraminx --max-bytes 8K']) {
    expect(shortlex(`generate ${puzzle} --output made.msgpack`, { cwd }).status).toBe(0)
    const { stdout } = shortlex(`export --language c --external --name puzzle --output - --puzzle ${puzzle}`)
    expect(stdout).toBe(headerOf(readFileSync(path('made.msgpack'))))
  }
})

test.each([
  ['packed', 0xff],
  ['packed', 0x11],
  ['depths', 0x55],
])('a %s table that is too large to be proved, with every byte %i, gives BAD_TABLE', async (layout, byte) => {
  const flips = counting(4).map((n) => [`F${n}`, `(${n} ${n + 1})`])
  const file = await generateTable({ moves: { ...lrx(11).moves, ...Object.fromEntries(flips) } }, { layout })
  const solver = loadTable(file)
  const host = hostOn(forge(withoutPages(file, 2), ({ codes }) => codes.fill(byte)))
  const [reply] = host([['solve', bytesOf(solver, solver.table.hardest[0]), bytesOf(solver, solver.solved)]])
  expect(reply).toMatch(/^-7 /)
})

test('a smaller one is refused', () => {
  const wrong = forge(read('data/magic-board.packed.msgpack'), ({ codes }) => codes.fill(0x55))
  expect(() => headerOf(wrong)).toThrow(failure('BAD_TABLE', /generate the table again/))
})

test('JavaScript has its own ways to leave a table in its file', () => {
  expectRefusal(shortlex('export --language js --external --output a.mjs', { cwd }), /external.*openTable/)
})
