import { check, magicBoard } from 'shortlex'
import { generateTable } from 'shortlex/generator'
import { loadTable } from 'shortlex/table'
import { expect, test } from 'vitest'
import { failure } from './helpers.ts'

test.each([
  ['ABCA', { verdict: 'canonical', length: 4 }],
  [' A B\tCA\r\n', { verdict: 'canonical', length: 4 }],
  [['A', 'B', 'C', 'A'], { verdict: 'canonical', length: 4 }],
  ['BACA', { verdict: 'optimal', length: 4, canonical: 'ABCA' }],
  ['AAABCA', { verdict: 'longer', length: 6, excess: 2, canonical: 'ABCA' }],
  ['AC', { verdict: 'wrong', length: 2, reached: '82754631', canonical: 'ABCA' }],
  ['', { verdict: 'wrong', length: 0, reached: '12345678', canonical: 'ABCA' }],
  [null, { verdict: 'wrong', length: 0, reached: '12345678', canonical: 'ABCA' }],
  ['AB xA', { verdict: 'malformed', position: 3, move: 'x', reason: 'got move "x", expected one of A B C' }],
])('judges %j', (moves, verdict) => {
  expect(check(magicBoard, '12345678', '4 2 7 3 / 5 1 8 6', moves)).toEqual(verdict)
})

test('long names may run together, and null is right only where there is no way', async () => {
  const solver = loadTable(await generateTable({ moves: { up: '231' } }))
  expect(check(solver, '123', '312', ' up  up').verdict).toBe('canonical')
  expect(check(solver, '123', '312', 'upup').verdict).toBe('canonical')
  expect(check(solver, '123', '312', 'up upu')).toEqual({
    verdict: 'malformed',
    position: 2,
    move: 'upu',
    reason: 'got move "upu", expected one of up',
  })
  expect(check(solver, '123', '213', 'up')).toMatchObject({ verdict: 'wrong', canonical: null })
  expect(check(solver, '123', '213', null).verdict).toBe('canonical')
  expect(check(solver, '123', '123', null).verdict).toBe('wrong')
})

test('a bad state is the caller’s fault, not a verdict', () => {
  expect(() => check(magicBoard, '1234', '12345678', 'x')).toThrow(failure('BAD_STATE'))
})
