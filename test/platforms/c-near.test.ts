// The C twin of the `near` layout.
import { exportTable, generateTable } from 'shortlex/generator'
import { loadTable, sample } from 'shortlex/table'
import { describe, expect, test } from 'vitest'
import { counting, definitionOf, failure, leastBytesOf, lrx, succeed } from '../helpers.ts'
import { KINDS, randomPuzzle } from '../puzzles.ts'
import { questionsFor } from '../questions.ts'
import {
  bytesOf,
  COMPILERS,
  cwd,
  expectAnswers,
  exportHeader,
  forEachRow,
  hex,
  hostFor,
  moveNames,
  simulate,
  solverFor,
  write,
} from './c.ts'

function ask(solver, from, to?) {
  try {
    return { from, to: to ?? solver.solved, answer: solver.path(from, to) }
  } catch (error) {
    return { from, to: to ?? solver.solved, answer: error.code }
  }
}

test.each(KINDS.flatMap((kind) => [1, 2].map((seed) => [kind, seed])))(
  'a random puzzle (%s, seed %i) answers as the oracle does',
  async (kind, seed) => {
    const definition = randomPuzzle(kind, seed)
    const file = await generateTable(definition, {
      layout: 'near',
      maxBytes: 900 + (await leastBytesOf(definition, { layout: 'near' })),
    })
    const solver = loadTable(file, { maxDepth: 14 })
    const { questions } = await questionsFor(definition)
    // Where there is no way, only the library can say whether this table is sure of it.
    const expected = questions.map(({ from, to, answer }) =>
      answer === null
        ? ask(solver, from, to)
        : { from, to, answer: Array.isArray(answer) && answer.length > 14 ? 'TOO_FAR' : answer },
    )
    expectAnswers(hostFor(file, COMPILERS[seed - 1], { maxDepth: 14 }), solver, expected)
  },
)

test.each(['linked', 'depths'])(
  'with maxDepth, a longer answer from a %s table is too far',
  async (layout) => {
    const file = await generateTable(lrx(5), { layout })
    const solver = loadTable(file, { maxDepth: 6 })
    const questions = sample(solver, { count: 120 }).map((state) => ask(solver, state))
    expect(questions.filter(({ answer }) => answer === 'TOO_FAR').length).toBeGreaterThan(20)
    expectAnswers(hostFor(file, undefined, { maxDepth: 6 }), solver, questions)
  },
)

test('a 3x3x3 runs out of steps where the library does', async () => {
  const file = await generateTable(definitionOf('rubiks-cube'), { maxBytes: 2 ** 18 })
  const cube = loadTable(file)
  const scrambles = ["R U R' U R U2 R'", "R2 D' B F2 L U' B2 R D2 F' L2 U B' R' D F U2 L'"]
  const [near, far] = scrambles.map((moves) => ask(cube, cube.apply(cube.solved, moves)))
  expect(far.answer).toBe('TOO_FAR')
  expectAnswers(hostFor(file), cube, [near])
  write(
    'far.c',
    `#include "puzzle.h"\nint main(void) { const uint8_t from[] = {${bytesOf(cube, far.from)}}; return puzzle_distance(from, NULL) != PUZZLE_TOO_FAR; }`,
  )
  succeed('gcc', ['-O2', 'far.c', '-o', 'far'], { cwd })
  succeed('./far', [], { cwd })
})

test.each([
  ['pieces', lrx(7)],
  ['tiles', definitionOf('eight-puzzle')],
])('finds each of many goals of %s', async (_, puzzle) => {
  const states = sample(await solverFor(puzzle), { count: 400, seed: 1 })
  const definition = { ...puzzle, goals: states.slice(0, 300) }
  const whole = await solverFor(definition)
  exportHeader(await generateTable(definition, { layout: 'near', maxBytes: 6000 }), 'puzzle')
  write(
    'many.c',
    `#include <stdio.h>\n#include "puzzle.h"
    static const uint8_t states[][PUZZLE_PIECES] = {${states.map((state) => `{${bytesOf(whole, state)}}`)}};
    int main(void) { for (int at = 0; at < 400; at++) printf("%d ", puzzle_distance(states[at], NULL)); }`,
  )
  succeed('gcc', ['many.c', '-o', 'many'], { cwd })
  expect(succeed('./many', [], { cwd })).toBe(states.map((state) => `${whole.distance(state)} `).join(''))
})

test('moves or goals that would make too much source code are refused', async () => {
  const rotated = (by) => counting(255).map((piece) => ((piece + by) % 255) + 1)
  const moves = Object.fromEntries(counting(12).map((by) => [`m${by}`, rotated(by)]))
  const turns = await generateTable(
    { moves: { ...moves, x: '(1 2)' } },
    { layout: 'near', maxBytes: 200_000 },
  )
  for (const external of [false, true]) {
    expect(() => exportTable(turns, { language: 'c', external })).toThrow(
      failure('TOO_LARGE', /moves and goals/),
    )
  }
  const solved = counting(8).map((piece) => `${piece}`.repeat(60))
  const goals = sample(await solverFor({ ...lrx(8), solved }), { count: 9000, seed: 1 })
  const file = await generateTable({ ...lrx(8), solved, goals }, { layout: 'near', maxBytes: 4_500_000 })
  expect(() => exportTable(file, { language: 'js' })).toThrow(failure('TOO_LARGE', /list of goals/))
})

describe('on an ATmega328P', () => {
  test.each(['pocket-cube', 'eight-puzzle'])('the %s in 16 KiB fits, with 512 bytes of RAM', async (name) => {
    const whole = await solverFor(definitionOf(name))
    exportHeader(await generateTable(definitionOf(name), { maxBytes: 16384 }), 'puzzle')
    const states = [
      ...sample(whole, { depth: whole.table.depthCounts.length - 1, count: 2, seed: 1 }),
      ...sample(whole, { count: 10, seed: 1 }),
    ]
    const body = forEachRow(
      states.map((state) => bytesOf(whole, state)),
      'uint8_t moves[PUZZLE_MAX_LENGTH]; put_hex(moves, (size_t)puzzle_solve(row, NULL, moves, sizeof moves));',
    )
    const { flash, ram, lines } = simulate('atmega328p', ['puzzle'], body)
    expect(lines).toEqual(
      states.map((state) => hex(whole.path(state).map((move) => moveNames(whole).indexOf(move)))),
    )
    // An Uno's bootloader takes 512 bytes.
    expect(flash).toBeLessThanOrEqual(32768 - 512)
    expect(ram).toBeLessThanOrEqual(512)
  })
})
