// What `--check` says of a file that differs.
import { readFileSync } from 'node:fs'
import { loadTable } from 'shortlex/table'
import { describe, expect, test } from 'vitest'
import { answers, definitionOf, forge, lrx, read, scratchFolder, shortlex, withoutPages } from './helpers.ts'

const { cwd, path, write } = scratchFolder()
const here = (args) => shortlex(args, { cwd })
const define = (definition) => write('puzzle.json', JSON.stringify({ name: 'p', ...definition }))
const edit = (name, change) => write(name, change(readFileSync(path(name))))

const PUZZLE = 'the puzzle changed'
const RELEASE = 'only the release changed'
const OPTIONS = 'the options changed'

/** Every line must give this reason, and none of the others. */
function expectStale(command, reason) {
  const { status, stderr } = here(`${command} --check`)
  expect(status).toBe(1)
  for (const line of stderr.trimEnd().split('\n')) {
    expect(line).toMatch(/ is stale: .*; run the same command without --check$/)
    expect([...new Set([PUZZLE, RELEASE, OPTIONS, reason])].filter((said) => line.includes(said))).toEqual([
      reason,
    ])
  }
}

const { moves } = lrx(5)
const BASE = { moves }
const CHANGES = [
  { moves: { ...moves, X: '(2 3)' } },
  { moves: { L: moves.L, R: moves.R, Y: moves.X } },
  { moves, solved: 'a b c d e' },
]

describe('a table', () => {
  const generate = 'generate puzzle.json --output p.table --force'

  test.each([...CHANGES, { moves, goals: ['21345'] }])('of another puzzle, %j', (changed) => {
    define(BASE)
    here(generate)
    define(changed)
    expectStale(generate, PUZZLE)
    expectStale(`${generate} --layout packed`, PUZZLE)
  })

  test('of other rules, with the same moves', () => {
    const rules = (size) =>
      write(
        'rules.mjs',
        `export default { starts: ['0'], next: (n) => ({ up: String((+n + 1) % ${size}) }), isSolved: (n) => n === '0' }`,
      )
    rules(5)
    expect(here('generate rules.mjs --output r.table').status).toBe(0)
    expectStale('generate rules.mjs --output r.table --layout packed', OPTIONS)
    rules(6)
    expectStale('generate rules.mjs --output r.table', PUZZLE)
  })

  test('from a release without pages', () => {
    define(definitionOf('pocket-cube'))
    here(generate)
    expect(here(`${generate} --check`)).toEqual(answers(''))
    edit('p.table', (file) => withoutPages(file, 2))
    expectStale(generate, RELEASE)
  })

  test('from a release that numbered the states in another way', () => {
    write('p.table', read('test/fixtures/v1-subgroup-packed.msgpack'))
    const { name, moves } = loadTable(readFileSync(path('p.table'))).table.puzzle
    define({ name, moves: Object.fromEntries(moves.map(({ name, state }) => [name, state])) })
    expectStale(generate, RELEASE)
  })

  test('of another size', () => {
    define(lrx(9))
    here(`${generate} --max-bytes 8K`)
    expectStale(`${generate} --max-bytes 9K`, OPTIONS)
    expectStale(generate, OPTIONS)
    define({ ...lrx(9), goals: ['987654321'] })
    here(`${generate} --max-bytes 8K`)
    expectStale(generate, OPTIONS)
    define({ ...lrx(9), goals: ['987654312'] })
    expectStale(generate, PUZZLE)
  })

  test('in another layout, from a newer release, or damaged', () => {
    define(BASE)
    here(generate)
    expectStale(`${generate} --layout packed`, OPTIONS)
    edit('p.table', (file) => Buffer.concat([file, Buffer.of(0)]))
    expectStale(generate, 'damaged')
    here(generate)
    edit('p.table', (file) => forge(file, (fields) => Object.assign(fields, { version: 4 })))
    expectStale(generate, 'a newer release')
  })
})

describe.each([
  ['js', 'p.mjs'],
  ['c', 'p.h'],
])('an export to %s', (language, output) => {
  const command = `export --puzzle puzzle.json --language ${language} --output ${output}`
  const otherReader = (file) => `${file}\n`
  const noFingerprint = (file) => `${file}`.replace(/\n \* Fingerprint.*(?= \*\/)/, '')

  test.each([
    ['another release', otherReader],
    ['a release that wrote no fingerprint', noFingerprint],
  ])('from %s', (_, age) => {
    define(BASE)
    here(command)
    edit(output, age)
    expectStale(command, RELEASE)
    expectStale(`${command} --name other`, OPTIONS)
    for (const changed of CHANGES) {
      define(changed)
      expectStale(command, PUZZLE)
    }
  })

  test('of a table of another size', () => {
    define(lrx(9))
    here(`${command} --max-bytes 8K`)
    expectStale(`${command} --max-bytes 9K`, OPTIONS)
    expectStale(command, OPTIONS)
  })

  test.each([
    { ...lrx(8), goals: ['87654321', '21345678'] },
    { ...lrx(9), solved: 'aabbccdde', goals: ['eaabbccdd', 'bbaaccdde'] },
    { ...definitionOf('eight-puzzle'), goals: ['X12345678', '1234567X8'] },
  ])('with goals, between a whole table and a near one, $goals', (definition) => {
    define(definition)
    here(`${command} --max-bytes 3K`)
    expectStale(command, OPTIONS)
    define({ ...definition, goals: definition.goals.slice(1) })
    expectStale(command, PUZZLE)
  })

  test('whose line ends were converted', () => {
    define(BASE)
    here(command)
    edit(output, (file) => `${file}`.replaceAll('\n', '\r\n'))
    expectStale(command, 'line ends')
  })
})
