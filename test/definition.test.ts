import fc from 'fast-check'
import { generateTable, ShortlexError, verifyTable } from 'shortlex/generator'
import { expect, test } from 'vitest'
import { readDefinition } from '../generator/puzzle/definition.ts'
import { counting, definitionOf, failure, read } from './helpers.ts'
import { BOARD_MOVES } from './oracles.ts'
import { KINDS, randomPuzzle } from './puzzles.ts'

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
  [{ moves: { A: '' } }, /got 0 pieces/],
  [{ move: { A: '21' } }, /key "move".*moves/],
  [{ moves: {} }, /no moves/],
  [{ moves: ['21'] }, /an array for "moves"/],
  [{ name: 5, moves: { A: '21' } }, /"name"/],
  [{ moves: { A: '2134' }, grid: [[1, 2, 3]] }, /"grid"/],
  [{ moves: { A: '21' }, grid: [1, 2] }, /"grid"/],
  // biome-ignore lint/suspicious/noSparseArray: the gap is the fault
  [{ moves: { A: '21' }, grid: [[1, , 2]] }, /got undefined in "grid".*null for a hole/],
  [{ moves: { A: '21' }, grid: [[1, 0, 2]] }, /got 0 in "grid"/],
  [{ pieces: 200, moves: { A: '(123)' } }, /move "A".*"\(1 2 3\)"/],
  [{ moves: { a: '21', 'a\u200b': '12' } }, /"a" and "a\\u\{200b\}".*look the same/],
  [{ moves: { '\u00e9': '21', 'e\u0301': '12' } }, /look the same/],
  [{ moves: { '\u200b': '21' } }, /can be seen/],
  [{ moves: { A: '2+1 1' } }, /move "A".*"2\+1".*"twists"/],
  [{ twists: 3, moves: { A: '2+3 1' } }, /twist below 3/],
  [{ twists: 3, moves: { A: [-2, 1] } }, /minus.*"twists" is 2/],
  [{ twists: 2, moves: { A: [-0, 1] } }, /count from 1/],
  [{ twists: 2, moves: { A: '2? 1' } }, /not a permutation: got piece "2\?"/],
  [{ twists: 2, pieces: 2, moves: { A: '(1+1 2)' } }, /no twists/],
  [{ twists: [2, 3], moves: { A: '21' } }, /positions 2 and 1 with different "twists"/],
  [{ twists: [2], moves: { A: '21' } }, /"twists"/],
  [{ twists: [2, null], moves: { A: '21' } }, /got null in "twists"/],
  [{ twists: 0, moves: { A: '21' } }, /"twists"/],
  [{ solved: 'AAB', moves: { A: '21' } }, /"solved": got 3 .*expected 2/],
  [{ solved: 'red green blue', moves: { A: '21' } }, /"solved": got 3 words/],
  [{ solved: ['a b', 'c'], moves: { A: '21' } }, /"solved": got the piece "a b"/],
  [{ solved: 'dark-red red', moves: { A: '21' } }, /"solved": got the piece "dark-red"/],
  [{ solved: 12, moves: { A: '21' } }, /"solved": got 12/],
  [{ solved: 'a a\u200b', moves: { A: '21' } }, /labels.*look the same/],
  [
    { solved: ['a'.repeat(65), 'b'], moves: { A: '21' } },
    /"solved": got a label of 65 characters.*at most 64/,
  ],
  [{ solved: `${'😀'.repeat(65)}? b`, moves: { A: '21' } }, /label of 65 characters/],
  [{ solved: 'AA BB', moves: { A: '(1 2)' } }, /2 words or 4 characters, expected "pieces"/],
  [{ solved: 'AAB', moves: { A: '(1 4)' } }, /move "A".*position 4, expected 1 to 3/],
  [{ goals: '21', moves: { A: '21' } }, /got "21" for "goals", expected an array/],
  [{ goals: ['21', '22'], moves: { A: '21' } }, /^goal 2: got piece 2 twice in "22"/],
  [{ goals: [2, 1], moves: { A: '21' } }, /^goal 1: got no string or array/],
  [{ add: 'all', moves: { A: '21' } }, /"add"/],
  [{ add: 'inverses', moves: { A: '231', "A'": '213' } }, /"A'" twice/],
  [{ moves: { u: 'up' } }, /"blank"/],
  [{ blank: 'X', solved: '1X', moves: { l: 'left' } }, /"grid"/],
  [{ blank: 'X', solved: 'XX', grid: [[1, 2]], moves: { l: 'left' } }, /stands once/],
  [{ blank: 'X', solved: '1X', grid: [[1, 2]], moves: { l: '21' } }, /move "l".*down, left, right, up/],
  [
    { blank: 0, solved: '120', grid: [[1, 2, 0]], moves: { l: 'left' } },
    /got 0 in "grid".*belong in "solved"/,
  ],
  [{ solved: 'A\nB', moves: { A: '21' } }, /"solved": got rows/],
  [{ solved: [['A'], ['B']], moves: { A: '21' } }, /"solved": got rows/],
  [{ targets: 'solved', moves: { A: '21' } }, /"targets"/],
  [null, /expected an object/],
  ...['', 'a b', 'a\u00a0', '\x1b', '\u202e', '\ud800'].map((name) => [
    { moves: { [name]: '21' } },
    /bad name/,
  ]),
])('refuses %j', async (definition, message) => {
  await expect(generateTable(definition)).rejects.toThrow(failure('BAD_DEFINITION', message))
})

test.each([
  [{ moves: { A: counting(256) } }, /256 pieces, expected at most 255/],
  [{ moves: { A: counting(256).join(' ') } }, /256 pieces, expected at most 255/],
  [{ pieces: 1e9, moves: { A: '(1 2)' } }, /at most 255/],
  [{ goals: Array(100_001).fill('21'), moves: { A: '21' } }, /100,001 goals, expected at most 100,000/],
  [{ twists: 128, moves: { A: '21' } }, /256 positions, counting each twist/],
  [
    { add: 'powers', pieces: 36, moves: { A: `(${counting(17)})(${counting(36).slice(17)})` } },
    /than 255 moves/,
  ],
  [
    { moves: Object.fromEntries(counting(256).map((name) => [name, '21'])) },
    /256 moves, expected at most 255/,
  ],
])('refuses what is too large (%#)', async (definition, message) => {
  await expect(generateTable(definition)).rejects.toThrow(failure('TOO_LARGE', message))
})

test.each([
  [2, 'R'],
  [3, "R R'"],
  [4, "R R' R2"],
  [5, "R R' R2 R2'"],
  [6, "R R' R2 R2' R3"],
])('a move of order %i has the powers %s', (pieces, names) => {
  const moves = { R: `(${counting(pieces)})` }
  const withAdded = (add) => readDefinition({ pieces, add, moves }).moves
  expect(withAdded('powers').map(({ name }) => name)).toEqual(names.split(' '))
  expect(withAdded('inverses').map(({ name }) => name)).toEqual(names.split(' ').slice(0, 2))
  for (const { name, state } of withAdded('powers')) {
    const times = Number(name.match(/\d/) ?? 1) * (name.endsWith("'") ? -1 : 1)
    expect(state.indexOf(1)).toBe((times + pieces) % pieces)
  }
})

test('twists count towards the order of a move', () => {
  expect(readDefinition({ twists: 2, add: 'powers', moves: { F: [-2, 1] } }).moves).toEqual([
    { name: 'F', state: [2, 1], twists: [1, 0] },
    { name: "F'", state: [2, 1], twists: [0, 1] },
    { name: 'F2', state: [1, 2], twists: [1, 1] },
  ])
})

test.each([
  [
    { twists: 2, moves: { F: '2+1 1 3' } },
    [{ moves: { F: [-2, 1, 3] } }, { moves: { F: '-2, 1+0, 3' } }, { twists: [2, 2, 2] }],
  ],
  [
    { moves: { F: '213' } },
    [{ twists: 1 }, { solved: '123' }, { solved: '1? 2 3' }, { moves: { F: ['2', '1', '3'] } }],
  ],
  [
    {
      solved: 'AABB',
      grid: [
        [1, 2],
        [3, 4],
      ],
      moves: { F: '2341' },
    },
    [
      { solved: 'AA BB' },
      { solved: 'AA/BB' },
      {
        solved: [
          ['A', 'A'],
          ['B', 'B'],
        ],
      },
      { solved: '[[A, A], [B, B]]' },
      { goals: [] },
      { goals: ['AA/BB'] },
      { solved: [...'AABB'] },
      { solved: '[A, A, B, B]' },
      { moves: { F: '(4 3 2 1)' } },
    ],
  ],
  [
    {
      solved: '120',
      blank: '0',
      grid: [
        [1, null],
        [2, 3],
      ],
      moves: { u: 'up' },
    },
    [{ solved: [1, 2, 0], blank: 0 }, { solved: '1/20' }],
  ],
])('%j is the same puzzle however it is spelt', (definition, spellings) => {
  for (const spelling of spellings)
    expect(readDefinition({ ...definition, ...spelling })).toEqual(readDefinition(definition))
})

test.each([
  ['AABBC', '(1 2)', 5],
  ['A A B', '(1 2)', 3],
  [['red', 'red', 'blue'], '(1 2)', 3],
  ['UUU RRR', '(1 3)', 6],
  ['e\u0301🟥🟥', '(1 2)', 3],
  [counting(12).join(' '), '(1 2)', 12],
])('the solved state %j with the cycle %s has %i pieces', (solved, cycle, pieces) => {
  expect(readDefinition({ solved, moves: { A: cycle } })).toEqual(
    readDefinition({ solved, pieces, moves: { A: cycle } }),
  )
})

test('goals are kept in the standard spelling, sorted, and without repeats or the solved state', () => {
  const definition = {
    twists: 2,
    grid: [
      [1, 2],
      [4, 3],
    ],
    moves: { A: '2341' },
  }
  const goals = [
    [4, 3, 2, -1],
    '21/43',
    '1234',
    '2 1 3 4',
    [
      [1, 2],
      [3, 4],
    ],
    '2+0,1,3,4',
  ]
  expect(readDefinition({ ...definition, goals }).goals).toEqual(['1,2,4,3', '2,1,3,4', '4,3,2,1+1'])
})

test('a definition with one value changed is refused in our own words, or gives a table that proves right', async () => {
  const piece = fc.oneof(
    fc.integer({ min: -3, max: 9 }),
    fc.constantFrom(null, '', 'x', 'x?', '1+1', 'up', 'powers', 'solved'),
  )
  const values = fc.oneof(
    { weight: 4, arbitrary: piece },
    fc.array(piece, { maxLength: 4 }),
    fc.jsonValue({ maxDepth: 2 }),
  )
  const keys = fc.constantFrom(
    'name',
    'pieces',
    'moves',
    'grid',
    'solved',
    'twists',
    'add',
    'blank',
    'targets',
  )
  const cases = fc.tuple(
    fc.constantFrom(...KINDS),
    fc.nat(50),
    keys,
    fc.array(fc.nat(20), { maxLength: 3 }),
    values,
  )

  /** Replaces the part that `path` leads to, going into objects, arrays and the words of a text. */
  function change(part, [step, ...path], value) {
    if (step === undefined || !part || typeof part === 'number') return value
    if (typeof part === 'string')
      return change(part.split(' '), [step], JSON.stringify(value).replaceAll('"', '')).join(' ')
    const key = Object.keys(part)[step % Object.keys(part).length]
    return Object.assign(structuredClone(part), { [key]: change(part[key], path, value) })
  }

  const outcomes = { accepted: 0, refused: 0 }
  for (const [kind, seed, key, path, value] of fc.sample(cases, 3000)) {
    const definition = randomPuzzle(kind, seed)
    definition[key] = change(definition[key], path, value)
    const table = await generateTable(definition, { maxStates: 5000 }).catch((error) => {
      expect(error, JSON.stringify(definition)).toBeInstanceOf(ShortlexError)
    })
    if (table) expect(verifyTable(table), JSON.stringify(definition)).toMatchObject({ ok: true })
    outcomes[table ? 'accepted' : 'refused']++
  }
  expect(Math.min(outcomes.accepted, outcomes.refused)).toBeGreaterThan(250)
})
