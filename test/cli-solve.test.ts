import fc from 'fast-check'
import { generateTable } from 'shortlex/generator'
import { loadTable } from 'shortlex/table'
import { describe, expect, test } from 'vitest'
import { answers, counting, expectRefusal, lrx, scratchFolder, shortlex } from './helpers.ts'
import { BOARD_MOVES, pathsFrom } from './oracles.ts'

const { write } = scratchFolder()
const solve = (input, flags = '') => shortlex(`solve ${flags}`.trim(), { input })
const CLEAN = '12345678\n17245368\n41236785\n41236785\n12345678\n82754631\n'
const spaced = (text, separator) => text.replace(/\d(?=\d)/g, `$&${separator}`)

test('two states', () => {
  expect(shortlex('solve 12345678 82754631')).toEqual(answers('AC\n'))
  expect(shortlex('solve 1234/8765 12345678')).toEqual(answers('\n'))
  expectRefusal(shortlex('solve 12345678 82754633'), /piece 3 twice/)
})

test('one state and a scramble go to solved', () => {
  expect(shortlex('solve 17245368')).toEqual(answers('ACA\n'))
  expect(shortlex('solve --scramble C')).toEqual(answers('ACA\n'))
  expect(shortlex(['solve', '--scramble', ''])).toEqual(answers('\n'))
  expect(solve('17245368\n1234/8765 87654321', '--judge states')).toEqual(answers('ACA\n\nA\n'))
  expectRefusal(shortlex('solve --scramble AD'), /got move "D", expected one of A B C/)
})

describe('all 40,320 targets', () => {
  const paths = [...pathsFrom('63728145', BOARD_MOVES)]
  const input = paths.map(([to]) => `63728145\n${to}\n`).join('')
  const expected = answers(paths.map(([, path]) => `${path.join('')}\n`).join(''))

  test.each([
    ['clean', input],
    ['with CR LF', input.replaceAll('\n', '\r\n')],
    ['on one line', input.replaceAll('\n', ' ')],
    ['spaced, on one line', spaced(input, '\u00a0').replaceAll('\n', ' ')],
    ['with a few untidy lines', input.replace(/^(\d)(\d{4}123)$/gm, ' $1,$2 ')],
  ])('%s', (_, text) => {
    expect(solve(text)).toEqual(expected)
    expect(shortlex(['solve', '--input', write('pairs.txt', text)])).toEqual(expected)
  })

  test('as JSON', () => {
    const lineOf = ([to, path]) =>
      JSON.stringify({ from: '63728145', to, moves: path.join(''), distance: path.length })
    expect(solve(input + input, '--json')).toEqual(answers(`${paths.map(lineOf).join('\n')}\n`.repeat(2)))
  })

  test.each(['\n', '\r\n', '\r'])('count their lines across reads, with %j', (end) => {
    const path = write('pairs.txt', `${input}oops\n`.replaceAll('\n', end))
    expectRefusal(shortlex(['solve', '--input', path]), /line 80641: /, expected.stdout)
  })
})

test.each([
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['Unicode line ends', CLEAN.replaceAll('\n', '\u2028')],
  ['a byte-order mark', `\ufeff${CLEAN}`],
  ['blank lines', CLEAN.replaceAll('\n', '\n\n \n')],
  ['tabs and no-break spaces', CLEAN.replaceAll('\n', '\t\u00a0 \n ')],
  ['no final newline', CLEAN.trim()],
  ['spaced pieces', spaced(CLEAN, ' ')],
  ['commas', spaced(CLEAN, ', ').replace(/\n(.*\n)/g, ',$1')],
  ['cells in quotes', CLEAN.replace(/(.+)\n(.+)/g, '"$1";"$2"')],
  ['boards as drawn', '1234/8765 1724/8635\n4 1 2 3 / 5 8 7 6\n41236785\n12345678 8275/1364'],
])('%s change nothing', (_, input) => expect(solve(input)).toEqual(answers('C\n\nAC\n')))

test.each([
  ['a repeated piece', '12345678 12345677', /line 2: got piece 7 twice.*expected the pieces of 12345678/],
  ['a missing piece', '1234567 12345678', /line 2: got 7 of 8 pieces/],
  ['a foreign piece', '\n12345679 12345678', /line 3: got piece 9/],
  ['a foreign byte', '1234567: 12345678', /line 2: got piece ":"/],
  ['a start with no target', '12345678\n\n\n', /line 2: got a start.*expected a target/],
  [
    'a lone state before a pair',
    '12345678\n\n12345678 82754631\n12345678',
    /line 2: got a lone state.*line 4/,
  ],
  ['a final Ctrl-Z', '\x1a', /line 2: got Ctrl-Z/],
  ['Ctrl-Z after a state', '12345678 82754631\x1a', /line 2: got Ctrl-Z/],
  ['a board on two lines', '1 2 3 4\n8 7 6 5\n12345678', /line 2: got 4 of 8 pieces.*1,2,3,4\/8,7,6,5/],
  ['an escape sequence', '\x1b[2J', /line 2: got piece "\\u\{1b\}"/],
  ['an endless token', '1'.repeat(1 << 24), /line 2: got .* in "1+\.\.\."/],
])('%s is refused after the earlier answers', (_, bad, message) => {
  expectRefusal(solve(`12345678 17245368\n${bad}`), message, 'C\n')
})

test('a line of three states is refused, and one of four is two pairs', () => {
  const three = '12345678 17245368 12345678'
  expectRefusal(solve(`${three}\n82754631\n`), /line 1: got 3 states/, 'C\n')
  expect(solve(`${three} 82754631\n`)).toEqual(answers('C\nAC\n'))
})

test('a leading count of cases is named as such', () => {
  expectRefusal(solve(`3\n${CLEAN}`), /line 1: .*if 3 is a count of cases, remove it/)
  expect(solve(`${CLEAN}3\n`).stderr).toMatch(/line 7: (?!.*count of cases)/)
})

test('a title, UTF-16 and a missing file are refused', () => {
  expectRefusal(solve(`Magic Board\n${CLEAN}`), /line 1: got piece "M" in "Magic Board"/)
  const utf16 = Buffer.from(`\ufeff${CLEAN}`, 'utf16le')
  for (const input of [utf16, utf16.subarray(2), Buffer.from(utf16).swap16()]) {
    expectRefusal(solve(input), /line 1: got UTF-16.*UTF-8/)
  }
  expectRefusal(shortlex('solve --input absent.txt'), /cannot read absent.txt: no such file/)
})

test('no input has no answer', () => expect(solve('')).toEqual(answers('')))

test('--judge usaco', () => {
  expect(solve('2 6 8 4 5 7 3 1\n12345678\n', '--judge usaco')).toEqual(answers('7\nBCABCCB\n0\n\n'))
})

test('--json', () => {
  const answer = { from: '41236785', to: '48136275', moves: 'C', distance: 1 }
  expect(solve('4123/5876 48136275', '--json')).toEqual(answers(`${JSON.stringify(answer)}\n`))
})

test('--show marks the pieces that moved, without colour in a pipe', () => {
  const { stdout } = shortlex('solve 12345678 17245368 --show')
  expect(stdout).toContain('│ 1  2  3  4 │ │ 1 [7][2] 4 │\n│ 8  7  6  5 │ │ 8 [6][3] 5 │')
})

test.each([
  ['long names and states out of reach', 5, { moves: { gauche: '23451', 'é😀': '23145' } }],
  ['nine pieces', 9, lrx(9)],
  ['ten pieces', 10, lrx(10)],
])('a batch on a table with %s answers as the library does', async (_, pieces, definition) => {
  const bytes = await generateTable(definition)
  const state = fc
    .shuffledSubarray(counting(pieces), { minLength: pieces })
    .map((list) => list.join(pieces > 9 ? ' ' : ''))
  const pairs = fc.sample(fc.tuple(state, state), 5000)
  const { solve } = loadTable(bytes)
  const result = shortlex(['solve', '--table', write('table', bytes)], { input: pairs.flat().join('\n') })
  expect(result).toEqual(answers(pairs.map((pair) => `${solve(...pair) ?? 'unreachable'}\n`).join('')))
})
