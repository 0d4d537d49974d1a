import { magicBoard } from 'shortlex'
import { generateTable } from 'shortlex/generator'
import { expect, test } from 'vitest'
import { counting, definitionOf, lrx } from '../helpers.ts'
import { KINDS, randomPuzzle } from '../puzzles.ts'
import {
  bytesOf,
  COMPILERS,
  exportHeader,
  forEachRow,
  hex,
  manyMoves,
  moveNames,
  samplesOf,
  simulate,
  solverFor,
  solving,
} from './c.ts'

test('an ATmega328P solves the Magic Board within 12 KiB of flash and 128 bytes of RAM', () => {
  const { body, lines } = solving(magicBoard, 'board', 30)
  const result = simulate('atmega328p', ['board'], body)
  console.log(`ATmega328P: ${result.flash} bytes of flash, ${result.ram} of RAM`)
  expect(result.lines).toEqual(lines)
  expect(result.flash).toBeLessThanOrEqual(12 * 1024)
  expect(result.ram).toBeLessThanOrEqual(128)
})

test.each([
  ...KINDS.map((kind, at) => [kind, randomPuzzle(kind, 5 + at), COMPILERS[at % 2]]),
  ['a chain of one level', { moves: { turn: '23451' } }, COMPILERS[1]],
  ['a group of over 65,535', definitionOf('m12'), COMPILERS[0]],
  ['over 65,535 arrangements', { ...definitionOf('twiddle-rows'), solved: '112234567' }, COMPILERS[1]],
])('an ATmega328P and an ATmega2560 solve %s', async (_, definition, compiler) => {
  const { body, lines } = solving(await solverFor(definition), 'puzzle', 10)
  for (const chip of ['atmega328p', 'atmega2560']) {
    expect(simulate(chip, ['puzzle'], body, compiler).lines).toEqual(lines)
  }
})

test('a function costs flash only when it is called', () => {
  exportHeader(magicBoard, 'board')
  const flashFor = (headers, call) =>
    simulate('atmega328p', headers, `static uint8_t state[8]; ${call}; put_hex(state, 8);`).flash
  const bare = flashFor([], '')
  expect(flashFor(['board', 'hanoi'], '')).toBe(bare)
  const apply = flashFor(['board'], 'board_apply(state, state, 1)')
  expect(apply - bare).toBeLessThan(512)
  expect(flashFor(['board'], 'board_hint(state, NULL, state)') - bare).toBeGreaterThan(10_080)
})

test.each([
  ['-Os', COMPILERS[0]],
  ['-O0', COMPILERS[1]],
])('an ATmega2560 answers from past 64 KiB and past 128 KiB, with %s', async (level, compiler) => {
  // With a one-way move, each table takes 20 KiB. No two are the same, so no linker can merge them.
  const { moves } = definitionOf('pancake-8')
  const programs = []
  for (const n of counting(7)) {
    const solver = await solverFor({ moves: { ...moves, A: `(1 ${n + 1} ${n < 7 ? 8 : 2})` } })
    programs.push(solving(solver, `pancake${n}`, 3))
  }
  const body = programs.map((program) => program.body).join('\n')
  const result = simulate(
    'atmega2560',
    counting(7).map((n) => `pancake${n}`),
    body,
    compiler,
    level,
  )
  expect(result.flash).toBeGreaterThan(7 * 20_160)
  expect(result.lines).toEqual(programs.flatMap((program) => program.lines))
})

const turn = (steps) => counting(255).map((position) => ((position + steps - 1) % 255) + 1)

test.each([
  ['the cross', definitionOf('cross'), COMPILERS[0], '-Os'],
  ['nine pieces', lrx(9), COMPILERS[1], '-O0'],
  [
    'a ring of 255 pieces, whose cosets are as long',
    { moves: { a: turn(1), b: turn(16) } },
    COMPILERS[0],
    '-Os',
  ],
])('an ATmega2560 takes %s', async (_, definition, compiler, level) => {
  const { body, lines } = solving(await solverFor(definition), 'puzzle', 20)
  expect(simulate('atmega2560', ['puzzle'], body, compiler, level).lines).toEqual(lines)
})

test('an ATmega2560 takes the 8-puzzle, and answers for every place of the blank in a target', async () => {
  const solver = await solverFor(definitionOf('eight-puzzle'))
  exportHeader(solver, 'puzzle')
  const states = samplesOf(solver, 100)
  const pairs = states.slice(1).map((to, at) => [states[at], to])
  expect(new Set(pairs.map(([, to]) => to.indexOf('X'))).size).toBe(9)
  const body = forEachRow(
    pairs.map((pair) => pair.flatMap((state) => bytesOf(solver, state))),
    `uint8_t moves[PUZZLE_MAX_LENGTH];
    put_hex(moves, (size_t)puzzle_solve(row, row + 9, moves, sizeof moves));`,
  )
  const { lines, flash, ram } = simulate('atmega2560', ['puzzle'], body)
  console.log(`ATmega2560: ${flash} bytes of flash, ${ram} of RAM`)
  const names = moveNames(solver)
  expect(lines).toEqual(
    pairs.map(([from, to]) => hex(solver.path(from, to).map((move) => names.indexOf(move)))),
  )
})

test('an ATmega2560 takes rules whose lists of moves and of goals are each over 32 KiB', async () => {
  const size = 24_000
  const next = (state) => ({ add: `${(+state + 1) % size}`, times: `${(7 * state) % size}` })
  const solver = await solverFor({ starts: ['1'], next, isSolved: (state) => +state > 6000 })
  exportHeader(solver, 'puzzle')
  const states = ['0', '1', '857', '5999', '23999']
  const solve = (state) => `put_hex(moves, (size_t)puzzle_solve("${state}", NULL, moves, sizeof moves));`
  const body = `uint8_t moves[PUZZLE_MAX_LENGTH]; ${states.map(solve).join(' ')}`
  const names = moveNames(solver)
  expect(simulate('atmega2560', ['puzzle'], body).lines).toEqual(
    states.map((state) => hex(solver.path(state).map((move) => names.indexOf(move)))),
  )
})

test('an ATmega2560 takes a near table of 100 KiB', async () => {
  const definition = definitionOf('pocket-cube')
  const { body, lines } = solving(await solverFor(definition), 'puzzle', 1)
  exportHeader(await generateTable(definition, { maxBytes: 100 * 1024 }), 'puzzle')
  const result = simulate('atmega2560', ['puzzle'], body)
  expect(result.flash).toBeGreaterThan(64 * 1024)
  expect(result.lines).toEqual(lines)
})

test('an ATmega644, whose pointers reach all its flash, takes a table of over 32 KiB', async () => {
  const { body, lines } = solving(await solverFor(definitionOf('cross')), 'puzzle', 20)
  const result = simulate('atmega644', ['puzzle'], body)
  expect(result.flash).toBeGreaterThan(32 * 1024)
  expect(result.lines).toEqual(lines)
})

test('200 move names stay out of RAM', async () => {
  const solver = await solverFor(manyMoves(200))
  exportHeader(solver, 'many')
  const body = `char name[MANY_NAME_SIZE];
    for (uint8_t move = 0; move < MANY_MOVE_COUNT; move++) put_line(many_move_name(move, name));`
  const { lines, ram } = simulate('atmega328p', ['many'], body)
  expect(lines).toEqual(moveNames(solver))
  expect(ram).toBeLessThan(64)
})
