import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { answers, expectRefusal, scratchFolder, shortlex } from './helpers.ts'

const { cwd, path, write } = scratchFolder()
const here = (args) => shortlex(args, { cwd })

const TWS = 'Set A 4 1\nSolved\nEnd\nMove R\nA\n2 3 4 1\nEnd\nMove S\nA\n2 1 3 4\nEnd\n'
const KPUZZLE = `{
  "orbits": [{ "orbitName": "A", "numPieces": 2, "numOrientations": 1 }],
  "defaultPattern": {},
  "moves": {
    "S": { "A": { "permutation": [1, 0], "orientationDelta": [0, 0] } }
  }
}`
write('ring.tws', TWS)
write('swap.json', KPUZZLE)

test('an imported definition answers, and once edited is replaced only with --force', () => {
  const command = 'import ring.tws --output ring.json'
  expect([here(command), here(`${command} --check`)]).toEqual([answers(''), answers('')])
  expect(here('solve 3412 --puzzle ring.json')).toEqual(answers('R2\n'))
  write('ring.json', readFileSync(path('ring.json'), 'utf8').replace('powers', 'inverses'))
  expectRefusal(here(command), /may hold your edits.*--force/)
  expect([here(`${command} --check`).status, here(`${command} --force`).status]).toEqual([1, 0])
})

test('--moves and --quarter choose the moves', () => {
  const imported = (flags) => JSON.parse(here(`import ring.tws --output - ${flags}`).stdout)
  expect(imported('--moves R --quarter')).toEqual({ add: 'inverses', moves: { R: '2 3 4 1' } })
  expect(imported('--moves S,R2')).toEqual({ moves: { S: '2 1 3 4', R2: '3 4 1 2' } })
  expectRefusal(here('import ring.tws --output - --moves U'), /ring.tws: got the move "U"/)
})

test('rotations that are left out are told of, and aliases are not', () => {
  write('named.tws', `${TWS.replace('Move S\nA\n2 1 3 4', 'Move x\nA\n4 3 2 1')}MoveAlias T R\n`)
  const told = (flags) => here(`import named.tws ${flags}`).stderr
  expect(told('--output named.json')).toMatch(/^left out as rotations: x;.*--moves\n$/)
  expect([told('--output named.json --check'), told('--output - --moves R')]).toEqual(['', ''])
})

test.each(['generate FILE --output table', 'solve --puzzle FILE', 'info --table FILE'])(
  '%s points to import',
  (command) => {
    expectRefusal(here(command.replace('FILE', 'ring.tws')), /a twsearch file.*"shortlex import ring.tws /)
    expectRefusal(here(command.replace('FILE', 'swap.json')), /a KPuzzle file.*"shortlex import swap.json /)
  },
)

test("a comment's bytes do not matter", () => {
  write('latin.tws', Buffer.from(`# André\n${TWS.replaceAll('End', 'End # fin, voilà')}`, 'latin1'))
  expect(here('import latin.tws --output -')).toEqual(here('import ring.tws --output -'))
  expectRefusal(here('solve --puzzle latin.tws'), /a twsearch file/)
})

test.each([
  [TWS.replace('2 1 3', '2 2 3'), /bad: line 10: got 2 twice/],
  [`${TWS}\x1a`, /bad: line 12: got Ctrl-Z/],
  [Buffer.from(`\ufeff${TWS}`, 'utf16le'), /UTF-16/],
  [Buffer.from(`\nName André\n${TWS}`, 'latin1'), /bad: line 2: got bytes that are not UTF-8/],
  [KPUZZLE.replace('"S":', '"S": {}, "S":'), /bad: line 5: got "S" twice/],
  ['{ "moves": { "A": "21" } }', /a definition already/],
])('a faulty file is refused (%#)', (content, message) => {
  write('bad', content)
  expectRefusal(here('import bad --output -'), message)
})
