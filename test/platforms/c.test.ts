import { hanoiDistance, hanoiMoves, magicBoard, sample } from 'shortlex'
import { exportTable, generateTable } from 'shortlex/generator'
import { loadTable } from 'shortlex/table'
import { describe, expect, test } from 'vitest'
import { runExamples } from '../examples.ts'
import { AWKWARD, counting, definitionOf, ROOT, run, scratchFolder, succeed } from '../helpers.ts'
import { hanoiStates, orders } from '../oracles.ts'
import { KINDS, randomFrom, randomPuzzle, shuffled } from '../puzzles.ts'
import { questionsFor } from '../questions.ts'

const { cwd, path, write } = scratchFolder()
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
const STRICT = [...WARNINGS, '-I.', `-I${ROOT}generator/export`]
const COMPILERS = [
  ['gcc', '-std=c99', '-xc'],
  ['g++', '-std=c++11', '-xc++'],
]
const FAULTS = { BAD_STATE: -1, UNREACHABLE: -2, BAD_TARGET: -4, BAD_MOVE: -5 }

const solverFor = async (definition) => loadTable(await generateTable(definition))
const exportHeader = (solver, name, file = `${name}.h`) =>
  write(file, exportTable(solver, { language: 'c', name }).source)
const moveNames = (solver) => solver.table.puzzle.moves.map(({ name }) => name)

/** A state's bytes by the manual's rule: pieces count up as `solved` first names them, a number a twist. */
function bytesOf(solver, state) {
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
function compile(fixture, [compiler, ...flags] = COMPILERS[0]) {
  const checked = ['-O1', '-fsanitize=address,undefined', '-fno-sanitize-recover']
  succeed(compiler, [...flags, ...STRICT, ...checked, `${ROOT}test/fixtures/${fixture}.c`, '-o', fixture], {
    cwd,
  })
  return (requests) =>
    succeed(path(fixture), [], { input: requests.flat(2).join(' '), env: { ASAN_OPTIONS: 'detect_leaks=0' } })
      .split('\n')
      .slice(0, -1)
      .map((line) => line.trim())
}

function hostFor(solver, compiler?) {
  exportHeader(solver, 'puzzle')
  return compile('host', compiler)
}

function expectAnswers(host, solver, questions) {
  const names = moveNames(solver)
  const replyTo = ({ answer }) => {
    if (!Array.isArray(answer)) return new Array(2).fill(FAULTS[answer ?? 'UNREACHABLE']).join(' ')
    return [answer.length, Math.min(answer.length, 1), ...answer.map((name) => names.indexOf(name))].join(' ')
  }
  const requests = questions.map(({ from, to }) => ['solve', bytesOf(solver, from), bytesOf(solver, to)])
  expect(host(requests)).toEqual(questions.map(replyTo))
}

const askLibrary = (solver, from, to = solver.solved) => ({ from, to, answer: solver.path(from, to) })

function samplesOf(solver, count) {
  const states = solver.table.depthCounts.reduce((sum, n) => sum + n)
  return [...solver.table.hardest, ...sample(solver, { count: Math.min(count, states), seed: 1 })]
}

/** Random orders of six pieces, under long names. */
function manyMoves(count) {
  const random = randomFrom(count)
  return {
    moves: Object.fromEntries(
      counting(count).map((n) => [`turn-number-${n}`, shuffled(counting(6), random)]),
    ),
  }
}

describe('on this machine', () => {
  test.each(COMPILERS)('%s answers all 40,320 boards as the library does', (...compiler) => {
    const questions = orders('12345678').map((to) => askLibrary(magicBoard, '63728145', to))
    expectAnswers(hostFor(magicBoard, compiler), magicBoard, questions)
  })

  test.each(KINDS.flatMap((kind) => [1, 2, 3, 4].map((seed) => [kind, seed])))(
    'a random puzzle (%s, seed %i) answers and moves as the oracle does',
    async (kind, seed) => {
      const { solver, oracle, questions } = await questionsFor(randomPuzzle(kind, seed))
      const host = hostFor(solver, COMPILERS[+(seed > 2)])
      expectAnswers(host, solver, questions)
      expect(host(['solved'])).toEqual([bytesOf(solver, oracle.solved).join(' ')])

      const random = randomFrom(seed)
      const plays = questions.map(({ from }) => {
        const moves = counting(random(4)).map(() => random(oracle.names.length))
        const end = moves.reduce((state, move) => state && oracle.play(state, oracle.names[move]), from)
        return {
          request: ['apply', bytesOf(solver, from), moves.length, moves],
          reply: [end ? 0 : FAULTS.BAD_MOVE, ...bytesOf(solver, end ?? from)].join(' '),
        }
      })
      expect(host(plays.map(({ request }) => request))).toEqual(plays.map(({ reply }) => reply))
    },
  )

  const ring = (pieces) => [...counting(pieces).slice(1), 1]
  test.each([
    ['one bit a code', { moves: { turn: '2341' } }],
    ['one state', { moves: { stay: '123' } }],
    ['awkward names', { ...AWKWARD, moves: { ...AWKWARD.moves, own_goal: '4231', PUZZLE_PIECES: '1432' } }],
    ['awkward labels', { solved: ['*', '\\', '"', 'own_goal', '魔'], moves: { a: '23451', b: '21345' } }],
    ['a byte a code', manyMoves(255)],
    ['255 pieces', { moves: { turn: ring(255) } }],
    ['254 twists', { twists: [254, 1], moves: { turn: '1+1 2' } }],
    [
      'ranks whose products pass 32 bits',
      { solved: `${'a'.repeat(166)}bbbb`.slice(1), moves: { turn: ring(169) } },
    ],
    ...['topspin-10', 'pyraminx', 'cross', 'eight-puzzle'].map((name) => [`the ${name}`, definitionOf(name)]),
  ])('a puzzle with %s answers as the library does', async (_, definition) => {
    const solver = await solverFor(definition)
    const host = hostFor(solver)
    expectAnswers(
      host,
      solver,
      samplesOf(solver, 300).map((from) => askLibrary(solver, from)),
    )
    expect(host(['names'])).toEqual([moveNames(solver).join(' ')])
  })

  test('listed slides are answered, and a blank that is cut off may stay where it is', async () => {
    const solver = await solverFor({ solved: '12_34', blank: '_', moves: { n: [2, 3, 1, 5, 4] } })
    expectAnswers(hostFor(solver), solver, [
      { from: '_2134', to: '12_34', answer: ['n', 'n', 'n', 'n', 'n'] },
      { from: '1_234', to: '12_34', answer: ['n'] },
      { from: '123_4', to: '123_4', answer: [] },
      { from: '1234_', to: '123_4', answer: 'BAD_TARGET' },
    ])
  })

  test('a target whose colours hide a symmetry is refused', async () => {
    const solver = await solverFor({ solved: 'aabb', moves: { turn: '2341' } })
    expectAnswers(hostFor(solver), solver, [
      { from: 'baba', to: 'abab', answer: 'BAD_TARGET' },
      { from: 'abab', to: 'abab', answer: [] },
      { from: 'abab', to: 'abba', answer: null },
      { from: 'aabb', to: 'abba', answer: ['turn'] },
    ])
  })

  test.each([
    [
      'numbered pieces',
      { moves: { a: '2341', b: '2134' } },
      [1, 2, 3, 4],
      ['1233', '0123', '1235', [1, 2, 3, 255]],
    ],
    [
      'twists and colours',
      { solved: 'a a x? b', twists: [2, 2, 2, 3], moves: { a: '2+1 3 1 4+1' } },
      [1, 2, 3, 6],
      ['1214', '1334', '1431', '1237'],
    ],
  ])('with %s, bad states and bad moves are told apart', async (_, definition, good, faulty) => {
    const host = hostFor(await solverFor(definition))
    for (const bad of faulty.map((state) => Array.from(state, Number))) {
      expect(
        host([
          ['solve', bad, good],
          ['solve', good, bad],
          ['apply', bad, 1, 0],
        ]),
      ).toEqual(['-1 -1', '-1 -1', `-1 ${bad.join(' ')}`])
    }
    expect(host([['apply', good, 2, 0, 2]])).toEqual([`${FAULTS.BAD_MOVE} ${good.join(' ')}`])
  })

  test('the header lists the byte of each piece', async () => {
    const definition = { solved: 'a x? a', twists: [2, 2, 3], moves: { a: '2+1 1 3+1' } }
    const { source } = exportTable(await solverFor(definition), { language: 'c' })
    expect(source.match(/(?<=^ \* +)\d+ {2}".*/gm)).toEqual([
      '1  "a" where "twists" is 2',
      '2  "a+1" where "twists" is 2',
      '3  "x?"',
      '4  "a" where "twists" is 3',
      '5  "a+1" where "twists" is 3',
      '6  "a+2"',
    ])
  })
})

describe('several headers', () => {
  const errorsOf = (compiler, code, ...flags) =>
    run(compiler, [...flags, ...STRICT, '-fsyntax-only', write('errors.c', code)], { cwd }).stderr

  test.each(COMPILERS)('%s takes every space, in two files, used or not', async (compiler, ...flags) => {
    exportHeader(magicBoard, 'board')
    exportHeader(await solverFor(AWKWARD), 'other')
    const kinds = ['stickers', 'alike', 'sliding']
    for (const kind of kinds) exportHeader(await solverFor(randomPuzzle(kind, 2)), kind)
    const includes = ['board', 'other', ...kinds, 'hanoi', 'board']
      .map((name) => `#include "${name}.h"\n`)
      .join('')
    write('unused.c', includes)
    write(
      'both.c',
      `${includes}int main(void) {
        const uint8_t from[] = {1, 2, 3, 4, 5, 6, 7, 8}, board[] = {8, 2, 7, 5, 4, 6, 3, 1}, other[] = {2, 1, 3, 4};
        uint8_t moves[2];
        return 10 * board_solve(from, board, moves, 2) + other_solve(from, other, moves, 2);
      }\n`,
    )
    succeed(compiler, [...flags, ...STRICT, '-O3', 'both.c', 'unused.c', '-o', 'both'], { cwd })
    expect(run(path('both'), []).status).toBe(21)
  })

  test.each([
    [{ name: 'board' }, { name: 'Board' }, 'Board'],
    [{ title: '魔板' }, { title: '煎饼' }, 'puzzle'],
  ])('%o and %o give one clear error', async (first, second, clash) => {
    for (const [at, { name, title }] of [first, second].entries()) {
      const solver = await solverFor({ name: title, moves: { turn: ['231', '312'][at] } })
      exportHeader(solver, name, `${at}.h`)
    }
    expect(errorsOf('gcc', '#include "0.h"\n#include "1.h"\n').match(/error: .*/g)).toEqual([
      expect.stringMatching(`Two headers are named ${clash}.*--name`),
    ])
  })

  test('a program can place and read the tables itself', () => {
    exportHeader(magicBoard, 'board')
    write(
      'own.c',
      `#include <stdint.h>
      extern const uint8_t __start_rom[], __stop_rom[];
      static int reads, strays;
      static uint8_t read_rom(const uint8_t *byte) { reads++; strays += byte < __start_rom || byte >= __stop_rom; return *byte; }
      #define SHORTLEX_ROM __attribute__((section("rom")))
      #define SHORTLEX_READ(address) read_rom(address)
      #include "board.h"
      int main(void) {
        const uint8_t from[] = {8, 7, 6, 5, 4, 3, 2, 1};
        return board_distance(from, NULL) != 1 || !reads || strays;
      }\n`,
    )
    succeed('gcc', [...STRICT, 'own.c', '-o', 'own'], { cwd })
    succeed(path('own'), [])
  })

  test('AVR refuses half of that, and a table that no array can hold', async () => {
    exportHeader(magicBoard, 'board')
    exportHeader(await solverFor(definitionOf('cross')), 'cross')
    const errors = (code) => errorsOf('avr-gcc', code, '-mmcu=atmega2560')
    for (const half of ['SHORTLEX_ROM __attribute__((progmem))', 'SHORTLEX_READ(address) 0']) {
      expect(errors(`#define ${half}\n#include "board.h"\n`)).toMatch(/#error.*define both/)
    }
    expect(errors('#include "cross.h"\n')).toMatch(/#error.*32 KiB/)
  })
})

/** Runs `body` on a simulated chip, after the headers that it names. */
function simulate(chip, headers, body, [compiler, ...flags] = COMPILERS[0], level = '-Os') {
  const includes = headers.map((name) => `#include "${name}.h"\n`).join('')
  write('program.h', `${includes}static void program(void) {\n${body}\n}\n`)
  const files = [`${ROOT}test/fixtures/avr.c`, '-o', 'avr.elf']
  succeed(`avr-${compiler}`, [`-mmcu=${chip}`, level, ...flags, ...STRICT, ...files], { cwd })
  const [text, data] = succeed('avr-size', ['avr.elf'], { cwd }).match(/\d+/g).map(Number)
  const { stderr } = run('simavr', ['-m', chip, '-f', '16000000', 'avr.elf'], { cwd, timeout: 60_000 })
  const lines = stderr.match(/(?<=<).*(?=>)/g)
  expect(lines.pop()).toBe('end')
  return { flash: text + data, ram: Buffer.from(lines.pop(), 'hex').readUInt16LE(), lines }
}

const hex = (bytes) => Buffer.from(bytes).toString('hex')

/** Code that does `action` with each row of bytes as `row`. The rows lie in the program's own PROGMEM. */
const forEachRow = (rows, action) => `{
  static const uint8_t rows[][${rows[0].length}] PROGMEM = {${rows.map((row) => `{${row}}`)}};
  for (size_t at = 0; at < sizeof rows / sizeof *rows; at++) {
    uint8_t row[sizeof *rows];
    memcpy_P(row, rows[at], sizeof row);
    ${action}
  }
}`

/** Exports a header, and returns code that solves some of its states, with the lines that it must print. */
function solving(solver, name, count) {
  exportHeader(solver, name)
  const [states, names] = [samplesOf(solver, count), moveNames(solver)]
  const body = forEachRow(
    states.map((state) => bytesOf(solver, state)),
    `uint8_t moves[${name.toUpperCase()}_MAX_LENGTH];
    put_hex(moves, (size_t)${name}_solve(row, NULL, moves, sizeof moves));`,
  )
  return { body, lines: states.map((state) => hex(solver.path(state).map((move) => names.indexOf(move)))) }
}

describe('on AVR', () => {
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
})

describe('hanoi.h', () => {
  const pegsOf = (state) => Array.from(state, (peg) => 'ABC'.indexOf(peg))
  const random = randomFrom(2029)
  const randomState = (disks) =>
    counting(disks)
      .map(() => 'ABC'[random(3)])
      .join('')
  const tall = [
    ['A'.repeat(64), 'C'.repeat(64)],
    // The largest disk moves twice, and in the last pair that route would pass 64 bits.
    [`${'C'.repeat(63)}A`, `${'A'.repeat(63)}C`],
    [`${'B'.repeat(63)}A`, `${'B'.repeat(63)}C`],
    ...counting(128).map((n) => [randomState(Math.min(n, 64)), randomState(Math.min(n, 64))]),
  ]

  function firstMove(from, to) {
    const { value } = hanoiMoves(from, to).next()
    return value ? [value.disk, ...pegsOf(value.from + value.to)] : [0, 0, 0]
  }

  test.each(COMPILERS)('%s gives the distance and the first move of the library', (...compiler) => {
    const host = compile('hanoi', compiler)
    const pairs = [...hanoiStates(4).flatMap((from) => hanoiStates(4).map((to) => [from, to])), ...tall]
    expect(host(pairs.map((pair) => pair.map((state) => pegsOf(state).join(''))))).toEqual(
      pairs.map(([from, to]) =>
        [0, +(from !== to), hanoiDistance(from, to), ...firstMove(from, to)].join(' '),
      ),
    )
    const bad = [
      ['03', '00'],
      ['00', '30'],
      ['0'.repeat(65), '1'.repeat(65)],
    ]
    expect(host(bad)).toEqual(bad.map(() => '-1 -1 0 0 0 0'))
  })

  test('an ATmega328P does so for 64 disks', () => {
    const pairs = tall.filter(([from]) => from.length === 64)
    const body = forEachRow(
      pairs.map(([from, to]) => pegsOf(from + to)),
      `uint64_t distance = 0;
      hanoi_move move = {0, 0, 0};
      hanoi_distance(row, row + 64, 64, &distance);
      hanoi_hint(row, row + 64, 64, &move);
      put_hex(&distance, sizeof distance);
      put_hex(&move, sizeof move);`,
    )
    expect(simulate('atmega328p', ['hanoi'], body).lines).toEqual(
      pairs.flatMap((pair) => [
        hex(BigUint64Array.of(hanoiDistance(...pair)).buffer),
        hex(firstMove(...pair)),
      ]),
    )
  })
})

const manual = scratchFolder()

test('the firmware examples in the manual do what they say', () => {
  expect(runExamples('docs/embedding.md', manual, { compiler: true })).toBeGreaterThan(0)
})
