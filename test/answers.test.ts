// Answers as people write them.
import { check } from 'shortlex/table'
import { describe, expect, test } from 'vitest'
import { counting, definitionOf, failure, lrx, solverOf } from './helpers.ts'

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
  ['R U', '(R U) (UR)(R) // U (R\n U // R', 'R U U R R U'],
  ['R1 U1', '(R1,U1)R1//U1', 'R1 U1 R1'],
  ['2 3', '(2 3) 2', '2 3 2'],
  ['( ) /', '(//)', '( / / )'],
  ['(1) a/b', '(1) a/b', '(1) a/b'],
  ['A 1 6', 'A1A6', 'A 1 A 6'],
  ['😀 é', '😀é😀', '😀 é 😀'],
])('with the moves %s, reads %j', async (names, text, path) => {
  const solver = await solverWith(names.split(' '))
  expect(solver.apply('12345', text)).toBe(solver.apply('12345', path.split(' ')))
})

test.each([
  ['a b ab', 'aab', /spaces to tell "a a b" from "a ab"|spaces to tell "a ab" from "a a b"/],
  ["R R' U", 'R R2', /got move "R2", expected one of R R' U/],
  ['R1 R2', 'R23', /got move "R23"/],
  ['R U', '(R U)3', /got move "\)3"/],
  ['R U', "(R U)'", /got move "\)'"/],
  ['Rw Uw', '(Rw Uw)3', /got move "Uw\)3"/],
  ['Rw x', '(Rw Rw)x3', /got move "Rw\)x3"/],
  ['2 3', '(2 3)2', /got move "\)"/],
  ['R U', '[R, U]', /got move "\["/],
  ['R U', 'R / U', /got move "\/"/],
  ['a.b a b', 'b.a', /got move "b.a"/],
  ['a b', 'a\u200bb', /got move "\\u\{200b\}"/],
  ['a b', 'a\ufe0f', /got move "\\u\{fe0f\}"/],
])('with the moves %s, refuses %j', async (names, text, message) => {
  const solver = await solverWith(names.split(' '))
  expect(() => solver.apply('12345', text)).toThrow(failure('BAD_MOVE', message))
})

describe('a power of a move', () => {
  const corners = { twists: 3, moves: { R: '2+1 1 3', U: '1 3 2' } }
  const colours = { solved: 'aabbc', moves: { R: '23451', U: '21345' } }

  test.each([
    ['stickers', { ...definitionOf('pocket-cube'), moves: { R: definitionOf('pocket-cube').moves.R } }],
    ['numbers', { moves: { R: '23451', U: '21345' } }],
    ['twists', corners],
    ['colours', colours],
  ])('on %s is one move, where that is what so many turns do', async (_, definition) => {
    const solver = await solverOf({ ...definition, add: 'powers' })
    const start = solver.apply(solver.solved, definition.moves.U ? 'R U' : '')
    const order = 1 + solver.table.puzzle.moves.filter(({ name }) => name.startsWith('R')).length
    for (const amount of counting(13)) {
      for (const [word, turns] of [
        [`R${amount}`, amount],
        [`R${amount}'`, amount * (order - 1)],
      ]) {
        const end = solver.apply(start, Array(turns).fill('R'))
        if (turns % order) expect(solver.apply(start, word)).toBe(end)
        else expect(() => solver.apply(start, word)).toThrow(failure('BAD_MOVE'))
      }
    }
    expect(check(solver, solver.solved, solver.solved, `R${order + 1} R${order + 1}'`)).toMatchObject({
      length: 2,
    })
  })

  test('may have a name of its own, and may run together with names of one character', async () => {
    const { apply } = await solverOf(lrx(5))
    expect(apply('12345', "L'X3L4")).toBe(apply('12345', 'RXR'))
  })

  test('is not made up of several moves, nor read in a list or a sliding puzzle', async () => {
    const quarters = await solverOf({ add: 'inverses', moves: { U: '2341' } })
    expect(() => quarters.apply('1234', 'U2')).toThrow(failure('BAD_MOVE'))
    expect(() => quarters.apply('1234', ['U3'])).toThrow(failure('BAD_MOVE'))
    const row = await solverOf({ solved: 'aa_', blank: '_', grid: [[1, 2, 3]], moves: { l: 'left' } })
    expect(() => row.apply('aa_', 'l1')).toThrow(failure('BAD_MOVE'))
  })
})

test('a long word is read in one pass, however many ways it begins', async () => {
  const solver = await solverWith(['a', 'aa', 'b2'])
  expect(() => solver.apply('12345', `${'a'.repeat(100_000)}x`)).toThrow(failure('BAD_MOVE', /one of/))
  expect(solver.apply('12345', 'b2'.repeat(300_000))).toBe('12345')
})
