import { hanoiMoves } from 'shortlex/hanoi'
import { expect, test } from 'vitest'
import { answers, expectRefusal, shortlex } from './helpers.ts'

test.each([
  ['BCCBABC', '95\n'],
  ['CCA AAC', '5\n'],
  ['B'.repeat(60), '1152921504606846975\n'],
  ['BB --moves', '1 A C\n2 A B\n1 C B\n'],
  ['AAA CCC --after 4', 'BBC\n'],
  ['cc --after 0', 'AA\n'],
  ['bb --json', '{"from":"AA","to":"BB","distance":"3"}\n'],
  ['B --moves --json', '{"disk":1,"from":"A","to":"B"}\n'],
  ['CCC --after 4 --json', '{"from":"AAA","to":"CCC","after":"4","state":"BBC"}\n'],
  ['B --show', '1\n │   │   │\n███  │   │\n─A─ ─B─ ─C─\n\n1 A B\n │   │   │\n │  ▒▒▒  │\n─A─ ─B─ ─C─\n\n'],
])('hanoi %s', (args, output) => expect(shortlex(`hanoi ${args}`)).toEqual(answers(output)))

test.each([
  ['ABCABCABCABCABC', 'CCBBAACCBBAACCB'],
  [`${'C'.repeat(99)}A`, `${'C'.repeat(99)}B`],
])('--moves prints what hanoiMoves yields (%#)', (from, to) => {
  const lines = Array.from(hanoiMoves(from, to), (move) => `${move.disk} ${move.from} ${move.to}\n`)
  expect(shortlex(['hanoi', from, to, '--moves'])).toEqual(answers(lines.join('')))
})

test.each([
  '1\nA\n4\nBBBB\n7\nBCCBABC\n',
  '\ufeff1\r\n\r\na\r\n4\t\r\nb b\u00a0b b\r\n 7\r\nB,C,C,B,A,B,C',
  '1\rA\r4 BBBB\r7\rBCCBABC\r',
  '1 A 4 B B B B 7 BCCBABC',
])('reads the cases %j', (input) => expect(shortlex('hanoi', { input })).toEqual(answers('0\n15\n95\n')))

test.each([
  ['a count that does not match', '3\nABCA', /line 4: got 4 disks.*expected the 3/],
  ['a state on two lines', '4\nAB\nCA', /line 4: got 2 disks/],
  ['a foreign letter', '3\nABD', /line 4: got "D" for disk 3/],
  ['a count with no state', '3\n\n', /line 3: got 3 and then the end/],
  ['a digit in a state', '3\nABC1', /line 4: got "1" for disk 4/],
  ['a final Ctrl-Z', '\x1a', /line 3: got Ctrl-Z/],
  ['a Ctrl-Z after a state', '1\nB\x1a', /line 4: got Ctrl-Z/],
  ['a number for a later state', '2\n2', /line 4: got "2" for disk 1/],
  ['a title', 'Case 2', /line 3: got "Case", expected a number of disks/],
  ['too many disks', '1000001', /line 3: .*1 to 1000000/],
  ['an endless token', `5\n${'A'.repeat(1 << 24)}`, /line 4: got a line of over 8 MiB/],
])('%s is refused after the earlier answers', (_, bad, message) => {
  expectRefusal(shortlex('hanoi', { input: `1\nB\n${bad}` }), message, '1\n')
})

test.each(['2\n1\nB\n4\nBBBB\n', '2 1 B 4 BBBB'])('a leading count of cases is named in %j', (input) => {
  expectRefusal(shortlex('hanoi', { input }), /if 2 is a count of cases, remove it/)
})

test('a million disks', () => {
  const { stdout } = shortlex('hanoi', { input: `1000000\n${'b '.repeat(1e6)}` })
  expect(stdout === `${2n ** 1000000n - 1n}\n`).toBe(true)
})

test('a step past the end is refused', () => expectRefusal(shortlex('hanoi CCC --after 8'), /0 to 7/))

test('in a batch, a blank line parts the move lists, and every fault names its line', () => {
  const input = '2\nBA\n1\nA\n1\nC\n'
  expect(shortlex('hanoi --moves', { input })).toEqual(answers('1 A B\n\n\n1 A C\n'))
  expectRefusal(shortlex('hanoi --after 1', { input }), /line 4: got 1, expected a move from 0 to 0/, 'BA\n')
})
