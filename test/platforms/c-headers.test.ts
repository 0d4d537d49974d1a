import { magicBoard } from 'shortlex'
import { describe, expect, test } from 'vitest'
import { runExamples } from '../examples.ts'
import { AWKWARD, definitionOf, run, scratchFolder, succeed } from '../helpers.ts'
import { randomPuzzle } from '../puzzles.ts'
import { COMPILERS, cwd, errorsOf, exportHeader, path, STRICT, solverFor, write } from './c.ts'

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

test('AVR refuses half of that, and tables that no chip can hold', async () => {
  exportHeader(magicBoard, 'board')
  exportHeader(await solverFor(definitionOf('lrx-10')), 'large')
  const errors = (code) => errorsOf('avr-gcc', code, '-mmcu=atmega2560')
  for (const half of ['SHORTLEX_ROM __attribute__((progmem))', 'SHORTLEX_READ(address) 0']) {
    expect(errors(`#define ${half}\n#include "board.h"\n`)).toMatch(/#error.*define both/)
  }
  expect(errors('#include "large.h"\n')).toMatch(/#error.*--external/)
})

describe.each(['docs/embedding.md', 'docs/recipes.md'])('%s', (page) => {
  const folder = scratchFolder()

  test('has firmware examples that do what it says', () => {
    expect(runExamples(page, folder, { compiler: true })).toBeGreaterThan(0)
  })
})
