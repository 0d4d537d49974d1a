// Exports headers, and compiles and runs them: on this machine, and on a simulated AVR.
import { sample } from 'shortlex'
import { exportTable, generateTable } from 'shortlex/generator'
import { loadTable } from 'shortlex/table'
import { expect } from 'vitest'
import { counting, ROOT, run, scratchFolder, succeed } from '../helpers.ts'
import { randomFrom, shuffled } from '../puzzles.ts'

export const { cwd, path, write } = scratchFolder()
const WARNINGS = [
  '-Wall',
  '-Wextra',
  '-Wconversion',
  '-Wshadow',
  '-Wundef',
  '-Wcast-qual',
  '-pedantic',
  '-Werror',
]
export const STRICT = [...WARNINGS, '-I.', `-I${ROOT}generator/export`, `-I${ROOT}test/fixtures`]
export const COMPILERS = [
  ['gcc', '-std=c99', '-xc'],
  ['g++', '-std=c++11', '-xc++'],
]
export const FAULTS = {
  BAD_STATE: -1,
  UNREACHABLE: -2,
  BAD_TARGET: -4,
  BAD_MOVE: -5,
  TOO_FAR: -6,
  BAD_TABLE: -7,
}

export const solverFor = async (definition) => loadTable(await generateTable(definition))
export const exportHeader = (solver, name, file = `${name}.h`, options = {}) =>
  write(file, exportTable(solver, { language: 'c', name, ...options }).source)
export const moveNames = (solver) => solver.table.puzzle.moves.map(({ name }) => name)

/** A state's bytes by the manual's rule: pieces count up as `solved` first names them, a number a twist. */
export function bytesOf(solver, state) {
  const { twists } = solver.table.puzzle
  const piecesOf = (text) =>
    text.split(twists || text.includes(',') ? ',' : '').map((piece, position) => {
      const [label, twist = 0] = piece.split('+')
      const ways = twists?.[position] ?? 1
      return { sort: `${label} ${ways}`, twist: +twist, shown: label.endsWith('?') ? 1 : ways }
    })
  const firstBytes = new Map()
  let next = 1
  for (const { sort, shown } of piecesOf(solver.solved)) {
    if (firstBytes.has(sort)) continue
    firstBytes.set(sort, next)
    next += shown
  }
  return piecesOf(state).map(({ sort, twist }) => firstBytes.get(sort) + twist)
}

/** Compiles a fixture with the sanitizers. Returns a function from its requests to its replies. */
export function compile(fixture, [compiler, ...flags] = COMPILERS[0]) {
  const checked = ['-O1', '-fsanitize=address,undefined', '-fno-sanitize-recover']
  succeed(compiler, [...flags, ...STRICT, ...checked, `${ROOT}test/fixtures/${fixture}.c`, '-o', fixture], {
    cwd,
  })
  return (requests, env = {}) =>
    succeed(path(fixture), [], {
      cwd,
      input: requests.flat(2).join(' '),
      env: { ASAN_OPTIONS: 'detect_leaks=0', ...env },
    })
      .split('\n')
      .slice(0, -1)
      .map((line) => line.trim())
}

export function hostFor(solver, compiler?, options?) {
  exportHeader(solver, 'puzzle', undefined, options)
  return compile('host', compiler)
}

export function expectAnswers(host, solver, questions) {
  const names = moveNames(solver)
  const replyTo = ({ answer }) => {
    if (!Array.isArray(answer)) return new Array(2).fill(FAULTS[answer ?? 'UNREACHABLE']).join(' ')
    return [answer.length, Math.min(answer.length, 1), ...answer.map((name) => names.indexOf(name))].join(' ')
  }
  const requests = questions.map(({ from, to }) => ['solve', bytesOf(solver, from), bytesOf(solver, to)])
  expect(host(requests)).toEqual(questions.map(replyTo))
}

export const askLibrary = (solver, from, to = solver.solved) => ({ from, to, answer: solver.path(from, to) })

export function samplesOf(solver, count) {
  const states = solver.table.depthCounts.reduce((sum, n) => sum + n)
  return [...solver.table.hardest, ...sample(solver, { count: Math.min(count, states), seed: 1 })]
}

/** Random orders of six pieces, under long names. */
export function manyMoves(count) {
  const random = randomFrom(count)
  return {
    moves: Object.fromEntries(
      counting(count).map((n) => [`turn-number-${n}`, shuffled(counting(6), random)]),
    ),
  }
}

export const errorsOf = (compiler, code, ...flags) =>
  run(compiler, [...flags, ...STRICT, '-fsyntax-only', write('errors.c', code)], { cwd }).stderr

/** Runs `body` on a simulated chip, after the headers that it names. With "card", the chip can read table.bin. */
export function simulate(chip, headers, body, [compiler, ...flags] = COMPILERS[0], level = '-Os') {
  const includes = headers.map((name) => `#include "${name}.h"\n`).join('')
  write('program.h', `${includes}static void program(void) {\n${body}\n}\n`)
  const files = [`${ROOT}test/fixtures/avr.c`, '-o', 'avr.elf']
  succeed(`avr-${compiler}`, [`-mmcu=${chip}`, level, ...flags, ...STRICT, ...files], { cwd })
  const [text, data] = succeed('avr-size', ['avr.elf'], { cwd }).match(/\d+/g).map(Number)
  const hasCard = headers.includes('card')
  if (hasCard) succeed('gcc', ['-O1', `${ROOT}test/fixtures/card.c`, '-lsimavr', '-o', 'card'], { cwd })
  const [simulator, ...args] = hasCard
    ? [path('card'), chip, 'avr.elf', 'table.bin']
    : ['simavr', '-m', chip, '-f', '16000000', 'avr.elf']
  const { stderr } = run(simulator, args, { cwd, timeout: 60_000 })
  const lines = stderr.match(/(?<=<).*(?=>)/g)
  expect(lines.pop()).toBe('end')
  return { flash: text + data, ram: Buffer.from(lines.pop(), 'hex').readUInt16LE(), lines }
}

export const hex = (bytes) => Buffer.from(bytes).toString('hex')

/** Code that does `action` with each row of bytes as `row`. The rows lie in the program's own PROGMEM. */
export const forEachRow = (rows, action) => `{
  static const uint8_t rows[][${rows[0].length}] PROGMEM = {${rows.map((row) => `{${row}}`)}};
  for (size_t at = 0; at < sizeof rows / sizeof *rows; at++) {
    uint8_t row[sizeof *rows];
    memcpy_P(row, rows[at], sizeof row);
    ${action}
  }
}`

/** Exports a header, and returns code that solves some of its states, with the lines that it must print. */
export function solving(solver, name, count, options?) {
  exportHeader(solver, name, undefined, options)
  const [states, names] = [samplesOf(solver, count), moveNames(solver)]
  const body = forEachRow(
    states.map((state) => bytesOf(solver, state)),
    `uint8_t moves[${name.toUpperCase()}_MAX_LENGTH];
    put_hex(moves, (size_t)${name}_solve(row, NULL, moves, sizeof moves));`,
  )
  return { body, lines: states.map((state) => hex(solver.path(state).map((move) => names.indexOf(move)))) }
}
