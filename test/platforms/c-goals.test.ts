import klotski from 'shortlex/puzzles/klotski.js'
import { expect, test } from 'vitest'
import { randomGoals, randomRules } from '../games.ts'
import { succeed } from '../helpers.ts'
import { KINDS } from '../puzzles.ts'
import {
  bytesOf,
  COMPILERS,
  compile,
  cwd,
  exportHeader,
  FAULTS,
  moveNames,
  STRICT,
  samplesOf,
  solverFor,
  write,
} from './c.ts'

const utf8 = (text) => [...Buffer.from(text)]

/** Returns the compiled program. */
function expectAnswers(solver, answers, bytes, seed) {
  exportHeader(solver, 'puzzle')
  const names = moveNames(solver)
  const replyTo = ([state, path]) =>
    path
      ? [path.length, ...path.map((name) => names.indexOf(name)), ...bytes(solver.apply(state, path))].join(
          ' ',
        )
      : `${FAULTS.UNREACHABLE}`
  const program = compile('goals', COMPILERS[(seed >> 1) % 2])
  const ask = (states) => program(states.map((state) => [bytes(state).length, bytes(state)]))
  expect(ask([...answers.keys()])).toEqual([...answers].map(replyTo))
  return ask
}

test.each(KINDS.flatMap((kind) => [1, 2].map((seed) => [kind, seed])))(
  'a header leads to the nearest goal (%s, seed %i)',
  async (kind, seed) => {
    const { definition, answers } = randomGoals(kind, seed)
    const solver = await solverFor(definition)
    expectAnswers(solver, answers, (state) => bytesOf(solver, state), seed)
  },
)

test.each([1, 2, 5, 6, 8])('a header of rules answers as the oracle does (seed %i)', async (seed) => {
  const { rules, answers, unlisted } = randomRules(seed)
  const ask = expectAnswers(await solverFor(rules), answers, utf8, seed)
  const texts = unlisted.filter((text) => !text.includes('\0'))
  expect(ask(texts)).toEqual(texts.map(() => `${FAULTS.BAD_STATE}`))
})

test('a header of klotski answers as the library does', async () => {
  const solver = await solverFor(klotski)
  const answers = new Map(samplesOf(solver, 500).map((state) => [state, solver.path(state)]))
  expectAnswers(solver, answers, utf8, 0)
})

test.each(['atmega328p', 'atmega2560'])('headers of goals and of rules compile for an %s', async (chip) => {
  exportHeader(await solverFor(randomRules(2).rules), 'texts')
  exportHeader(await solverFor(randomGoals('alike', 2).definition), 'tiles')
  const main = 'int main(void) { return texts_distance("a", NULL) + tiles_distance((uint8_t *)0x100, NULL); }'
  write('both.c', `#include "texts.h"\n#include "tiles.h"\n${main}\n`)
  expect(succeed('avr-gcc', [`-mmcu=${chip}`, '-std=c99', '-Os', ...STRICT, 'both.c'], { cwd })).toBe('')
})
