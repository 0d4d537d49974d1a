import { magicBoard } from 'shortlex'
import { expect, test } from 'vitest'
import { counting, definitionOf } from '../helpers.ts'
import { KINDS, randomPuzzle } from '../puzzles.ts'
import { COMPILERS, exportHeader, manyMoves, moveNames, simulate, solverFor, solving } from './c.ts'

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

test('200 move names stay out of RAM', async () => {
  const solver = await solverFor(manyMoves(200))
  exportHeader(solver, 'many')
  const body = `char name[MANY_NAME_SIZE];
    for (uint8_t move = 0; move < MANY_MOVE_COUNT; move++) put_line(many_move_name(move, name));`
  const { lines, ram } = simulate('atmega328p', ['many'], body)
  expect(lines).toEqual(moveNames(solver))
  expect(ram).toBeLessThan(64)
})
