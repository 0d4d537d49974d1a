import fc from 'fast-check'
import { generateTable, ShortlexError } from 'shortlex/generator'
import { expect, test } from 'vitest'
import { readDefinition } from '../generator/puzzle/definition.ts'
import { counting, definitionOf, failure, read } from './helpers.ts'
import { BOARD_MOVES } from './oracles.ts'

const fromZero = (list) => list.map((piece) => piece - 1)
const { grid } = definitionOf('magic-board')
const zeroMoves = { A: fromZero(BOARD_MOVES.A), B: fromZero(BOARD_MOVES.B), C: '17245368' }

test.each([
  ['arrays from 1', { moves: BOARD_MOVES }],
  ['arrays from 0', { moves: zeroMoves }],
  ['a grid from 0 too', { moves: zeroMoves, grid: grid.map(fromZero) }],
  [
    'cycles',
    { pieces: 8, moves: { A: '(1 8)(2,7) (3, 6)(4 5)', B: '( 1, 2, 3, 4)(8 7 6 5 )', C: '(2 3 6 7)(1)' } },
  ],
  ['a mix, in another order', { moves: { C: '(2 3 6 7)', B: '4123/5876', A: '8, 7, 6, 5, 4, 3, 2, 1' } }],
])('the Magic Board written as %s gives the same file', async (_, spelling) => {
  const bytes = await generateTable({ grid, ...spelling, name: 'magic-board' })
  expect(Buffer.compare(bytes, read('data/magic-board.linked.msgpack'))).toBe(0)
})

test.each([
  [{ moves: { A: '1224' } }, /move "A": not a permutation: got piece 2 twice/],
  [{ moves: { A: [1, 2, 5] } }, /move "A": not a permutation: got piece 5/],
  [{ moves: { A: [0, 1, 3] } }, /move "A": not a permutation.*no 2/],
  [{ moves: { A: [0, 1, '2'] } }, /move "A": not a permutation/],
  [{ moves: { A: '213', B: '2134' } }, /move "B": got length 4, expected 3.*"A"/],
  [{ pieces: 4, moves: { A: '213' } }, /move "A": got length 3, expected 4.*"pieces"/],
  [{ moves: { A: [1, 0, 2], B: [2, 3, 1] } }, /move "B": counts from 1 but move "A" counts from 0/],
  [{ moves: { A: 213 } }, /move "A": got 213.*quotes/],
  [{ moves: { A: '(1 2)' } }, /"pieces"/],
  [{ pieces: 4, moves: { A: '(1 2)(2 3)' } }, /move "A".*2 twice.*overlap/],
  [{ pieces: 4, moves: { A: '(0 1)' } }, /move "A".*position 0/],
  [{ pieces: 4, moves: { A: '(123)' } }, /move "A".*position 123/],
  [{ pieces: 12, moves: { A: '(12)(3 4)' } }, /move "A".*"\(1 2\)"/],
  [{ pieces: 4, moves: { A: '(1 2' } }, /move "A".*expected cycles/],
  [{ pieces: 4, moves: { A: '(1 2) 3' } }, /move "A".*expected cycles/],
  [{ pieces: '4', moves: { A: '(1 2)' } }, /"pieces": got "4"/],
  [{ moves: { A: [[1, 2], [3]] } }, /move "A".*cycles in quotes/],
  [{ moves: { unreachable: '21' } }, /another name/],
  [{ moves: { A: '1' } }, /got 1 pieces/],
  [{ move: { A: '21' } }, /key "move".*moves/],
  [{ moves: {} }, /no moves/],
  [{ moves: ['21'] }, /an array for "moves"/],
  [{ name: 5, moves: { A: '21' } }, /"name"/],
  [{ moves: { A: '2134' }, grid: [[1, 2, 3]] }, /"grid"/],
  [{ moves: { A: '21' }, grid: [1, 2] }, /"grid"/],
  [null, /expected an object/],
  ...['', 'a b', 'a\u00a0', '\x1b', '\u202e', '\ud800'].map((name) => [
    { moves: { [name]: '21' } },
    /bad name/,
  ]),
])('refuses %j', async (definition, message) => {
  await expect(generateTable(definition)).rejects.toThrow(failure('BAD_DEFINITION', message))
})

test.each([
  [{ moves: { A: counting(13) } }, /13 pieces, expected at most 12/],
  [{ moves: { A: counting(13).join(' ') } }, /13 pieces, expected at most 12/],
  [{ pieces: 1e9, moves: { A: '(1 2)' } }, /at most 12/],
  [
    { moves: Object.fromEntries(counting(256).map((name) => [name, '21'])) },
    /256 moves, expected at most 255/,
  ],
])('refuses what is too large (%#)', async (definition, message) => {
  await expect(generateTable(definition)).rejects.toThrow(failure('TOO_LARGE', message))
})

test('any definition is refused in our own words, or holds only permutations', () => {
  const text = fc.string({ unit: fc.constantFrom(...'01234(), /') })
  const move = fc.oneof(text, fc.array(fc.nat(3), { maxLength: 3 }), fc.jsonValue())
  const definitions = fc.record(
    { moves: fc.dictionary(fc.constantFrom('A', 'B'), move), pieces: fc.nat(4), grid: fc.jsonValue() },
    { requiredKeys: ['moves'] },
  )
  const property = fc.property(fc.oneof(definitions, fc.jsonValue()), (definition) => {
    try {
      const { moves, pieces } = readDefinition(definition)
      return moves.every(({ state }) => state.toSorted().join() === counting(pieces).join())
    } catch (error) {
      return error instanceof ShortlexError
    }
  })
  fc.assert(property, { numRuns: 10_000 })
})
