import { magicBoard } from 'shortlex'
import { expect, test } from 'vitest'
import { definitionOf, succeed } from '../helpers.ts'
import {
  askLibrary,
  COMPILERS,
  cwd,
  errorsOf,
  expectAnswers,
  exportHeader,
  hostFor,
  STRICT,
  samplesOf,
  solverFor,
  write,
} from './c.ts'

/** Builds with the flags by which the Arduino core names the chip and lays out code. Returns what objdump shows. */
function dump(code, option, [compiler, ...flags] = COMPILERS[0], level = '-Os') {
  const core = ['-DESP8266', '-mlongcalls', '-mtext-section-literals', '-fdata-sections', '-ffreestanding']
  const files = ['-c', write('esp.c', `#include "puzzle.h"\n${code}\n`), '-o', 'esp.o']
  succeed(`xtensa-lx106-elf-${compiler}`, [...flags, level, ...core, ...STRICT, ...files], { cwd })
  return succeed('xtensa-lx106-elf-objdump', [option, 'esp.o'], { cwd })
}

test.each(COMPILERS)(
  "with %s, the pocket cube's tables lie in flash and none in RAM",
  async (...compiler) => {
    const solver = await solverFor(definitionOf('pocket-cube'))
    exportHeader(solver, 'puzzle')
    const sections = dump(
      'int solve(uint8_t *state) { return puzzle_distance(state, NULL); }',
      '-h',
      compiler,
    )
    const bytesIn = (name) =>
      [...sections.matchAll(/^ +\d+ (\S+) +(\w+)/gm)].reduce(
        (sum, row) => sum + (name.test(row[1]) ? parseInt(row[2], 16) : 0),
        0,
      )
    expect(bytesIn(/^\.irom\.text$/)).toBeGreaterThan(3_674_160 / 4)
    expect(bytesIn(/^\.(rodata|data|bss)/)).toBe(0)
  },
)

test.each(['-Os', '-O3'])('with %s, flash is read by whole words alone', (level) => {
  exportHeader(magicBoard, 'puzzle')
  for (const offset of ['at', '5']) {
    const code = dump(
      `int byte(uint32_t at) { (void)at; return shortlex_puzzle_byte(${offset}); }`,
      '-d',
      undefined,
      level,
    )
    expect(code).toMatch(/\bl32i/)
    expect(code).not.toMatch(/\bl(8ui|16[su]i)/)
  }
})

test('those reads give the right answers, on this machine', async () => {
  const solver = await solverFor(definitionOf('pyraminx'))
  const questions = samplesOf(solver, 100).map((from) => askLibrary(solver, from))
  expectAnswers(hostFor(solver, [...COMPILERS[0], '-DESP8266']), solver, questions)
})

test('a place for the tables without a way to read them is refused', () => {
  exportHeader(magicBoard, 'puzzle')
  const code = '#define SHORTLEX_ROM\n#include "puzzle.h"\n'
  expect(errorsOf('xtensa-lx106-elf-gcc', code, '-DESP8266', '-ffreestanding')).toMatch(/#error.*define both/)
})
