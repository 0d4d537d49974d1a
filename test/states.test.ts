import fc from 'fast-check'
import { magicBoard, ShortlexError } from 'shortlex'
import { expect, test } from 'vitest'
import { counting, definitionOf, failure, solverOf } from './helpers.ts'

const normal = (state) => magicBoard.apply(state, '')

test.each(
  [
    '8 2 7 5 4 6 3 1',
    '8,2,7,5,4,6,3,1',
    ' 8, 2,\t7 ,5\u00a04\u202f6\u30003  1\r\n',
    '\ufeff82754631',
    '8275/1364',
    '82 75 / 13 64',
    '[8, 2, 7, 5, 4, 6, 3, 1]',
    '{8, 2, 7, 5, 4, 6, 3, 1}',
    '8;2;7;5;4;6;3;1',
    '827 546 31',
    '[[8,2,7,5],[1,3,6,4]]',
    '{ {8 2 7 5} {1 3 6 4} }',
    [
      [
        [8, 2, 7, 5],
        [1, 3, 6, 4],
      ],
    ],
    [[Uint8Array.of(8, 2, 7, 5), [...'1364']]],
    [['8', '2', '7', '5', '4', '6', '3', '1']],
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
  ['01234567', /piece 0 .*count from 0.*"solved"/],
  ['123456781', /9 of 8 pieces/],
  ['1234567x', /piece "x"/],
  ['1 2 3 4 5 6 7 8 1', /more after/],
  ['1 2 3 4\n8 7 6 5', /4 of 8 pieces.*on one line.*1,2,3,4\/8,7,6,5/],
  ['1234\r8765', /4 of 8 pieces/],
  ['1234\u20288765', /4 of 8 pieces/],
  ['1234/\n8765', /4 of 8 pieces/],
  ['1234 8765', /could be rows as drawn \(put \/ between rows, or drop the spaces\)/],
  ['1 2 3 4 8765', /could be rows as drawn/],
  ['(1,3,2)', /a cycle or a list.*\[1,3,2\].*\[2,3,1\]/],
  ['[1,2,3,4,5,6,7,8', /no \] after piece 8/],
  ['[1,2,3,"4",5,6,7,8]', /piece """/],
  ['[1,2,3,4,5,6,7,8}', /no \]/],
  ['1234567\u0138', /piece "\u0138"/],
  ['1234567\ufe0f', /\\u\{fe0f\}/],
  ['11111188', /piece 1 twice/],
  ['123/48765', /fit no grid/],
  ['[[1,2,3],[4,8,7,6,5]]', /fit no grid/],
  ['[[1,2,3,4,5,6,7,8]]', /fit no grid/],
  ['[[1,2,3,4],[8,7,6]]', /7 of 8 pieces/],
  ['[[1,2,3,4],[8,7,6,5]', /no \] after piece 8/],
  ['[[1,2,3,4],[8,7,6,5],[9]]', /no \] after piece 8/],
  [
    [
      [1, 2],
      [3, 4],
      [8, 7],
      [6, 5],
    ],
    /fit no grid/,
  ],
  ['12345678/', /more after/],
  ['-1 2 3 4 5 6 7 8', /piece "-1"/],
  ['\x1b[2J', /\\u\{1b\}/],
  ['', /0 of 8/],
  [[0, 1, 2, 3, 4, 5, 6, 7], /piece 0/],
  [[1, 2, 3, 4, 5, 6, 7, 264], /piece 264/],
  [[1, 2, 3, 4, 5, 6, 7, 8.5], /piece 8\.5/],
  [[1, 2, 3, 4, 5, 6, 7, [8]], /piece an array/],
  [[12345678], /piece 12345678/],
  [12345678, /no string or array/],
  [null, /no string or array/],
])('refuses %j', (state, message) => {
  for (const method of ['solve', 'path', 'distance', 'hint']) {
    expect(() => magicBoard[method](state, '12345678')).toThrow(failure('BAD_STATE', message))
    expect(() => magicBoard[method]('12345678', state)).toThrow(failure('BAD_STATE', message))
  }
})

test('from ten pieces on, a run of digits is one piece', async () => {
  const { apply } = await solverOf({ pieces: 12, moves: { x: '(1 2)' } })
  expect(apply('12,11 10, 01 02 3 4 5 6 7 8 009', '')).toBe('12,11,10,1,2,3,4,5,6,7,8,9')
  expect(() => apply(counting(12).join(''), '')).toThrow(failure('BAD_STATE', /pieces of 1,2,3/))
  expect(() => apply('1 2 3 4 5 6/7 8 9 10 11 12', '')).toThrow(failure('BAD_STATE', /no grid/))
})

const withLabels = (solved: string, twists?: number | number[]) =>
  solverOf({ solved, twists, pieces: 4, moves: { x: '(1 2)', y: '(3 4)' } })

test.each([
  ['AABC', undefined, 'A;B;A;C', 'ABAC'],
  ['AABC', undefined, 'CB AA', 'CBAA'],
  ['0123', undefined, [3, 2, 1, 0], '3210'],
  ['red red green blue', undefined, '[blue, red, green, red]', 'blue,red,green,red'],
  ['红红绿蓝', undefined, '蓝红绿红', '蓝红绿红'],
  ['🟥🟥🟩🟦', undefined, '🟦🟥🟩🟥', '🟦🟥🟩🟥'],
  ['a\u00e9\u00e9b', undefined, 'e\u0301abe\u0301', '\u00e9ab\u00e9'],
  ['ae\u0301e\u0301b', undefined, '\u00e9ab\u00e9', 'e\u0301abe\u0301'],
  ['\u2764\ufe0f a b c', undefined, 'cba\u2764', 'cba\u2764\ufe0f'],
  ['1234', 2, [-2, 1, -4, 3], '2+1,1,4+1,3'],
  ['1234', 3, '2+2 1+0 3 4', '2+2,1,3,4'],
  ['1234', 3, '2143', '2,1,4,3'],
  ['x? x? a b', 2, '-a x? b x?', 'a+1,x?,b,x?'],
])('a puzzle of %s with twists %s reads %j', async (solved, twists, state, written) => {
  expect((await withLabels(solved, twists)).apply(state, '')).toBe(written)
})

test.each([
  ['AABC', undefined, 'ABBC', /1 A, 2 B, 1 C rather than 2 A, 1 B, 1 C/],
  ['AABC', undefined, 'aabc', /piece "a" \(write A\)/],
  ['AAB\u00e9', undefined, 'AABi', /piece "i"/],
  ['1234', 3, '1+3 2 3 4', /piece "1\+3"/],
  ['1234', 3, '-1 2 3 4', /piece "-1"/],
  ['1234', 3, '1+1 1 3 4', /piece 1 twice/],
  ['1234', [2, 2, 1, 1], '3412', /piece 3/],
  ['x? x? a b', 2, 'x x a b', /piece "x"/],
  ['a b a b', [2, 2, 1, 1], 'a a b b', /another number of twists/],
])('a puzzle of %s with twists %s refuses %j', async (solved, twists, state, message) => {
  const solver = await withLabels(solved, twists)
  expect(() => solver.solve(state)).toThrow(failure('BAD_STATE', message))
})

test('colours that run together are a state only in the right numbers', async () => {
  const solver = await solverOf({ solved: 'ABBCCC', moves: { x: '(1 2 3 4 5 6)' }, pieces: 6 })
  const words = counting(6).reduce(
    (some) => some.flatMap((word) => [...'ABC.'].map((char) => word + char)),
    [''],
  )
  for (const word of words) {
    if ([...word].sort().join('') === 'ABBCCC') expect(solver.apply(word, '')).toBe(word)
    else expect(() => solver.apply(word, '')).toThrow(ShortlexError)
  }
})

test('a net is read by its faces or by its rows, holes left out', async () => {
  const cube = await solverOf({
    ...definitionOf('pocket-cube'),
    moves: { U: definitionOf('pocket-cube').moves.U },
  })
  expect(cube.solve('UUUU BBRR RRFF DDDD FFLL LLBB')).toBe("U'")
  expect(cube.solve('UU/UU/FFRRBBLL/LLFFRRBB/DD/DD')).toBe("U'")
  expect(() => cube.solve('UU UU FFRRBBLL LLFFRRBB DD DD')).toThrow(failure('BAD_STATE', /could be rows/))
})

test('nested rows may mark their holes, and a sliding puzzle tells how its blank is written', async () => {
  const { apply } = await solverOf({
    solved: '12X',
    blank: 'X',
    grid: [
      [null, 3],
      [1, 2],
    ],
    moves: { u: 'up' },
  })
  expect([
    apply(
      [
        [null, 1],
        ['X', 2],
      ],
      '',
    ),
    apply('[[1],[X,2]]', ''),
  ]).toEqual(['X21', 'X21'])
  expect(() => apply('12x', '')).toThrow(failure('BAD_STATE', /piece "x" \(write X\)/))
  expect(() => apply([1, 2, 0], '')).toThrow(failure('BAD_STATE', /piece 0 \(the blank is written X\)/))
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
