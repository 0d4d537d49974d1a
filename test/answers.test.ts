// Answers as people write them.
import { expect, test } from 'vitest'
import { failure, solverOf } from './helpers.ts'

function solverWith(names: string[]) {
  const moves = ['23451', '21345', '13425', '54312', '35214', '41532']
  return solverOf({ moves: Object.fromEntries(names.map((name, at) => [name, moves[at]])) })
}

test.each([
  ["A B B' C A' D", "AAB'DB'CCA'BA'", "A A B' D B' C C A' B A'"],
  ['2 3 4', '2, 3, 4, 3', '2 3 4 3'],
  ['r -r l -l', '-r.-l.r', '-r -l r'],
  ["R R' U", 'R\u2019 U R\u2032', "R' U R'"],
  ["R R2 R'", "R2R'\tR\n", "R2 R' R"],
  ['a.b a,b a', 'a.b a,b', 'a.b a,b'],
  ['. x', 'x.x,x', 'x . x x'],
  ["R\u2019 R'", 'R\u2019', 'R\u2019'],
  ['a b ab', 'ab', 'ab'],
  ['😀 é', '😀é😀', '😀 é 😀'],
])('with the moves %s, reads %j', async (names, text, path) => {
  const solver = await solverWith(names.split(' '))
  expect(solver.apply('12345', text)).toBe(solver.apply('12345', path.split(' ')))
})

test.each([
  ['a b ab', 'aab', /spaces to tell "a a b" from "a ab"|spaces to tell "a ab" from "a a b"/],
  ["R R' U", "R U'", /got move "U'", expected one of R R' U/],
  ['a.b a b', 'b.a', /got move "b.a"/],
  ['a b', 'a\u200bb', /got move "\\u\{200b\}"/],
  ['a b', 'a\ufe0f', /got move "\\u\{fe0f\}"/],
])('with the moves %s, refuses %j', async (names, text, message) => {
  const solver = await solverWith(names.split(' '))
  expect(() => solver.apply('12345', text)).toThrow(failure('BAD_MOVE', message))
})

test('a long word is read in one pass, however many ways it begins', async () => {
  const solver = await solverWith(['a', 'aa', 'b2'])
  expect(() => solver.apply('12345', `${'a'.repeat(100_000)}x`)).toThrow(failure('BAD_MOVE', /one of/))
  expect(solver.apply('12345', 'b2'.repeat(300_000))).toBe('12345')
})
