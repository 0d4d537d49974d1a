import fc from 'fast-check'
import { magicBoard, ShortlexError } from 'shortlex'
import { expect, test } from 'vitest'
import { parseState } from '../runtime/text/state.ts'
import { counting, failure } from './helpers.ts'

const normal = (state) => magicBoard.apply(state, '')

test.each(
  [
    '8 2 7 5 4 6 3 1',
    '8,2,7,5,4,6,3,1',
    ' 8, 2,\t7 ,5\u00a04\u202f6\u30003  1\r\n',
    '\ufeff82754631',
    '8275/1364',
    '8 2 7 5 / 1 3 6 4',
    [[8, 2, 7, 5, 4, 6, 3, 1]],
    [Uint8Array.of(8, 2, 7, 5, 4, 6, 3, 1)],
  ].map((state) => (typeof state === 'string' ? [state] : state)),
)('reads %j', (state) => {
  expect(normal(state)).toBe('82754631')
})

test.each([
  ['12345677', /piece 7 twice/],
  ['1234567', /7 of 8 pieces/],
  ['12345679', /piece 9/],
  ['01234567', /piece 0/],
  ['123456781', /piece 1 twice/],
  ['1234567x', /got "x"/],
  ['1 2 3 4 5 6 7 8 1', /more after/],
  ['1 2 3 4\n8 7 6 5', /4 of 8 pieces.*on one line.*1,2,3,4\/8,7,6,5/],
  ['1234\r8765', /4 of 8 pieces/],
  ['1234\u20288765', /4 of 8 pieces/],
  ['1234/\n8765', /4 of 8 pieces/],
  ['1234 8765', /4 of 8 pieces/],
  ['1 2 3 4 8765', /apart and run together/],
  ['123/48765', /fit no grid/],
  ['12345678/', /"\/"/],
  ['-1 2 3 4 5 6 7 8', /got "-"/],
  ['\x1b[2J', /\\u\{1b\}/],
  ['', /0 of 8/],
  [[0, 1, 2, 3, 4, 5, 6, 7], /piece 0/],
  [[1, 2, 3, 4, 5, 6, 7, 264], /piece 264/],
  [[1, 2, 3, 4, 5, 6, 7, 8.5], /piece 8.5/],
  [[1, 2, 3, 4, 5, 6, 7, '8'], /piece "8"/],
  [[12345678], /got 1 pieces/],
  [12345678, /no string or array/],
  [undefined, /no string or array/],
])('refuses %j', (state, message) => {
  for (const method of ['solve', 'path', 'distance', 'hint']) {
    expect(() => magicBoard[method](state, '12345678')).toThrow(failure('BAD_STATE', message))
    expect(() => magicBoard[method]('12345678', state)).toThrow(failure('BAD_STATE', message))
  }
})

test('from ten pieces on, a run of digits is one piece', () => {
  const parse = (text) => [...parseState(text, { pieces: 12 }, new Uint8Array(12))]
  expect(parse('12,11 10, 1 2 3 4 5 6 7 8 9')).toEqual([11, 10, 9, 0, 1, 2, 3, 4, 5, 6, 7, 8])
  expect(() => parse(counting(12).join(''))).toThrow(failure('BAD_STATE', /such as 1,2,3/))
  expect(() => parse('1 2 3 4 5 6/7 8 9 10 11 12')).toThrow(failure('BAD_STATE', /no grid/))
})

test('a state with something put in is refused, or read as the same digits', () => {
  const noise = fc.string({ unit: fc.constantFrom(...'0189 ,\n\t\u00a0.x-\u0131\u0138'), maxLength: 3 })
  const property = fc.property(fc.nat(8), noise, (at, inserted) => {
    const text = '82754631'.slice(0, at) + inserted + '82754631'.slice(at)
    try {
      return normal(text) === text.replace(/[\s,]/g, '')
    } catch (error) {
      return error instanceof ShortlexError
    }
  })
  fc.assert(property, { numRuns: 5000 })
})
