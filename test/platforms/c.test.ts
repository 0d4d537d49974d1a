import fc from 'fast-check'
import { magicBoard } from 'shortlex'
import { exportTable, generateTable } from 'shortlex/generator'
import { loadTable } from 'shortlex/table'
import { expect, test } from 'vitest'
import { runExamples } from '../examples.ts'
import { AWKWARD, counting, definitionOf, ROOT, run, scratchFolder, succeed } from '../helpers.ts'
import { orders } from '../oracles.ts'

const { cwd, path, write } = scratchFolder()
const STRICT = ['-Wall', '-Wextra', '-pedantic', '-Werror', '-I.']
const COMPILERS = [
  ['gcc', '-std=c99', '-xc'],
  ['g++', '-std=c++11', '-xc++'],
]

const exportHeader = (solver, name) => write(`${name}.h`, exportTable(solver, { language: 'c', name }).source)
const digits = (state) => Array.from(state, Number)

function randomPairs(pieces, count) {
  const state = fc.shuffledSubarray(counting(pieces), { minLength: pieces })
  return fc.sample(fc.tuple(state, state), count)
}

function hostAnswers(solver, pairs, [compiler, ...flags] = COMPILERS[0]) {
  exportHeader(solver, 'puzzle')
  const checked = ['-O2', '-fsanitize=address,undefined', '-fno-sanitize-recover']
  succeed(compiler, [...flags, ...STRICT, ...checked, `${ROOT}test/fixtures/host.c`, '-o', 'host'], { cwd })
  const env = { ASAN_OPTIONS: 'detect_leaks=0' }
  return succeed(path('host'), [], { input: pairs.flat(2).join(' '), env })
    .split('\n')
    .slice(0, -1)
}

const runtimeAnswers = (solver, pairs) =>
  pairs.map(
    (pair) =>
      solver
        .path(...pair)
        ?.map((name) => `${name} `)
        .join('') ?? 'unreachable',
  )

test.each(COMPILERS)('%s answers all 40,320 boards as the runtime does', (...compiler) => {
  const pairs = orders('12345678').map((target) => [digits('63728145'), digits(target)])
  expect(hostAnswers(magicBoard, pairs, compiler)).toEqual(runtimeAnswers(magicBoard, pairs))
})

test.each([
  ['one bit a code', { moves: { turn: '2341' } }],
  ['awkward names', AWKWARD],
  ['states out of reach', definitionOf('loopover-3x3')],
  ['ten pieces', definitionOf('topspin-10')],
  ['a byte a code', { moves: Object.fromEntries(randomPairs(6, 200).map(([move], name) => [name, move])) }],
])('a puzzle with %s answers as the runtime does', async (_, definition) => {
  const solver = loadTable(await generateTable(definition))
  const pairs = randomPairs(solver.table.puzzle.pieces, 2000)
  expect(hostAnswers(solver, pairs)).toEqual(runtimeAnswers(solver, pairs))
})

test('bad states are told apart', () => {
  const bad = [digits('12345677'), digits('01234567'), digits('12345679'), [1, 2, 3, 4, 5, 6, 7, 255]]
  const pairs = bad.flatMap((state) => [
    [state, counting(8)],
    [counting(8), state],
  ])
  expect(hostAnswers(magicBoard, pairs)).toEqual(pairs.map(() => 'bad state'))
})

test.each(COMPILERS)('%s takes two puzzles, in two files, used or not', async (compiler, ...flags) => {
  exportHeader(magicBoard, 'board')
  exportHeader(await generateTable(AWKWARD), 'other')
  const includes = '#include "board.h"\n#include "other.h"\n#include "board.h"\n'
  write('unused.c', includes)
  write(
    'both.c',
    `${includes}int main(void) {
      const uint8_t from[] = {1, 2, 3, 4, 5, 6, 7, 8}, board[] = {8, 2, 7, 5, 4, 6, 3, 1}, other[] = {2, 1, 3, 4};
      uint8_t moves[2];
      return 10 * board_solve(from, board, moves, 2) + other_solve(from, other, moves, 2);
    }\n`,
  )
  succeed(compiler, [...flags, ...STRICT, 'both.c', 'unused.c', '-o', 'both'], { cwd })
  expect(run(path('both'), []).status).toBe(21)
})

test('an ATmega328P answers within 12 KiB of flash and 128 bytes of RAM', () => {
  const hardest = magicBoard.table.hardest.map((state) => [counting(8), digits(state)])
  // The last rank does not fit a 16-bit int.
  const pairs = [
    ...hardest,
    [counting(8), digits('87654321')],
    [counting(8), counting(8)],
    ...randomPairs(8, 25),
  ]
  exportHeader(magicBoard, 'board')
  write('queries.h', pairs.map((pair) => `{${pair}},\n`).join(''))
  succeed(
    'avr-gcc',
    ['-mmcu=atmega328p', '-std=c99', '-Os', ...STRICT, `${ROOT}test/fixtures/avr.c`, '-o', 'avr.elf'],
    { cwd },
  )
  const [text, data] = succeed('avr-size', ['avr.elf'], { cwd }).match(/\d+/g).map(Number)
  const { stderr: uart } = run('simavr', ['-m', 'atmega328p', '-f', '16000000', 'avr.elf'], {
    cwd,
    timeout: 60_000,
  })
  const ram = Number(uart.match(/=(\d{4})/)[1])
  console.log(`ATmega328P: ${text + data} bytes of flash, ${ram} of RAM`)

  expect(uart.match(/<[ABC]*>/g)).toEqual(pairs.map((pair) => `<${magicBoard.solve(...pair)}>`))
  expect(text + data).toBeLessThanOrEqual(12 * 1024)
  expect(ram).toBeLessThanOrEqual(128)
})

const manual = scratchFolder()

test('the firmware example in the manual does what it says', () => {
  expect(runExamples('docs/embedding.md', manual, { compiler: true })).toBeGreaterThan(0)
})
