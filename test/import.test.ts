import fc from 'fast-check'
import {
  foreignFormat,
  generateTable,
  importPuzzle,
  printDefinition,
  ShortlexError,
} from 'shortlex/generator'
import { loadTable } from 'shortlex/table'
import { describe, expect, test } from 'vitest'
import { counting, definitionOf, failure, read } from './helpers.ts'

/** Lines are written apart with `|`. */
const tws = (...parts) => parts.join('|').replaceAll('|', '\n')
const turn = (size) => [...counting(size).slice(1), 1]
const ring = (size, ...more) =>
  tws(`Set A ${size} 1|Solved|End|Move R|A|${turn(size).join(' ')}|End`, ...more)

const part = (permutation, orientationDelta = permutation.map(() => 0)) => ({ permutation, orientationDelta })
const KPUZZLE = {
  orbits: [{ orbitName: 'A', numPieces: 3, numOrientations: 3 }],
  defaultPattern: { A: { pieces: [0, 1, 2], orientation: [0, 0, 0] } },
  moves: { R: { A: part([1, 2, 0], [1, 0, 0]) }, S: { A: part([1, 0, 2]) } },
}
const kpuzzle = (fields = {}) => JSON.stringify({ ...KPUZZLE, ...fields }, null, 2)
const derived = (algorithm) => kpuzzle({ derivedMoves: { Q: algorithm } })
const pattern = (fields) => kpuzzle({ defaultPattern: { A: { ...KPUZZLE.defaultPattern.A, ...fields } } })

const TWO_SETS = tws(
  'Name two sets|Set A 3 3|Set B 3 2',
  'Solved|A|1 2 3|0 1 ?|B|7 7 2|End',
  'Move R|A|2 3 1|1 0 0|End',
  'MoveTransformation S|B|1 0 2|0 0 1|A|1 0 2|End',
  'MoveSequence T R S|MoveAlias U T',
)

test('sets follow one another, each with labels of its own', () => {
  expect(importPuzzle(TWO_SETS)).toEqual({
    name: 'two sets',
    solved: '1 2+1 3? 5 5 4',
    twists: [3, 3, 3, 2, 2, 2],
    add: 'powers',
    moves: { R: '2 3 1+1 4 5 6', S: '2 1 3 5 4 6+1', T: '3 2 1+1 5 4 6+1' },
  })
})

test.each([
  ['Move', tws('Set A 3 3|Solved|End|Move R|A|2 3 1|1 0 0|End'), '2 3 1+1'],
  ['MoveTransformation', tws('Set A 3 3|Solved|End|MoveTransformation R|A|1 2 0|1 0 0|End'), '2+1 3 1'],
  ['a KPuzzle', kpuzzle(), '2+1 3 1'],
  ['a KPuzzle that turns back', kpuzzle({ moves: { R: { A: part([1, 2, 0], [-1, 0, 0]) } } }), '2+2 3 1'],
])('the twists of %s land on the right position', (_, text, move) => {
  expect(importPuzzle(text, { moves: ['R'] })).toEqual({ twists: 3, add: 'powers', moves: { R: move } })
})

test.each([
  [tws('Set A 3 3|Solved|A|3 1 2|1 0 0|End|Move R|End'), { solved: '3+1 1 2', twists: 3 }],
  [tws('Set A 3 3|StartState|A|2 0 1|1 0 0|End|Move R|End'), { solved: '3+1 1 2', twists: 3 }],
  [tws('Set A 3 1|Solved|A|1 2 3|? 0 0|End|Move R|End'), {}],
  [pattern({ pieces: [0, 0, 1], orientationMod: [0, 3, 1] }), { solved: '1 1 2?', twists: 3 }],
  [pattern({ orientationMod: [1, 1, 1] }), {}],
])('the solved state keeps what shows: case %#', (text, expected) => {
  const { solved, twists } = importPuzzle(text)
  expect({ solved, twists }).toEqual(expected)
})

// The expected values are what twsearch (-g, --showpositions) and cubing.js (applyAlg) give for these files.
describe('an imported puzzle is the one that its own solver sees', () => {
  const solverFor = async (text, options = {}) => loadTable(await generateTable(importPuzzle(text, options)))
  const gears = (solved = '') =>
    tws(
      `Set A 4 3|Set B 3 2|Solved|${solved}|End`,
      'Move L|A|2 3 1 4|1 0 2 0|B|2 1 3|1 0 0|End',
      'Move R|A|1 3 4 2|0 1 0 0|B|1 3 2|End',
    )
  const ALIKE = 'A|1 1 2 3|? ? 0 0|B|1 1 2'

  test.each([
    [gears(), {}, [1, 28, 348, 3022, 16353, 21000, 5904]],
    [gears(), { quarter: true }, [1, 4, 12, 36, 108, 314, 880, 2338, 5789, 11462, 14522, 9108, 2015, 66, 1]],
    [gears(), { moves: ['L2', 'R'] }, [1, 22, 160, 1068, 3405, 2896, 224]],
    [gears(ALIKE), {}, [1, 28, 318, 1117, 1128]],
    [gears(ALIKE), { quarter: true }, [1, 4, 12, 36, 104, 276, 615, 924, 549, 69, 2]],
  ])('the depths of case %#', async (text, options, counts) => {
    expect((await solverFor(text, options)).table.depthCounts).toEqual(counts)
  })

  // Counts alone would hide a twist that lands on the wrong piece.
  test('the state after a scramble in twsearch', async () => {
    const { apply, solved } = await solverFor(gears())
    expect(apply(solved, "L R2 L' R' L2")).toBe('2+2,3+2,1+2,4+1,5+1,7+1,6')
  })

  test('the state after a scramble in cubing.js', async () => {
    const text = kpuzzle({
      orbits: [{ orbitName: 'A', numPieces: 4, numOrientations: 3 }],
      defaultPattern: {
        A: { pieces: [0, 0, 1, 2], orientation: [0, 0, 1, 0], orientationMod: [1, 1, 0, 0] },
      },
      moves: { L: { A: part([1, 2, 0, 3], [1, 0, 2, 0]) }, R: { A: part([0, 2, 3, 1], [0, 1, 0, 0]) } },
      derivedMoves: { Q: "[L: R2] [R, L']" },
    })
    const { apply, solved } = await solverFor(text)
    expect(apply(solved, "L R2 Q' L' R")).toBe('3,1?,1?,2')
  })
})

describe('the choice of moves', () => {
  const OTHERS = ['MoveSequence x R2', 'MoveSequence U_Fv R', 'MoveAlias a R', 'MoveSequence S a x']

  test.each([
    [ring(2), {}, 'R', undefined],
    [ring(8), {}, 'R', 'powers'],
    [ring(8), { quarter: true }, 'R', 'inverses'],
    [ring(8), { moves: ["R'"] }, 'R', 'powers'],
    [ring(8), { moves: ['R4'] }, 'R4', undefined],
    [ring(8), { moves: ['R2'] }, "R2 R4 R2'", undefined],
    [ring(8), { moves: ['R2'], quarter: true }, "R2 R2'", undefined],
    [ring(8), { moves: ['R', 'R2'], quarter: true }, "R R' R2 R2'", undefined],
    [ring(4, 'MoveSequence R2 R R'), {}, "R R2 R'", undefined],
    [ring(4, 'MoveSequence R1 R R'), { moves: ['R1'] }, 'R1', undefined],
    [ring(8, ...OTHERS), {}, 'R S', 'powers'],
    [ring(8, ...OTHERS), { moves: ['x', 'a'] }, 'x a', 'powers'],
    [kpuzzle({ derivedMoves: { L: "R'", M: 'R2', N: '[R: S]' } }), {}, 'R S M N', 'powers'],
  ])('lists the moves of case %#', (text, options, names, add) => {
    const definition = importPuzzle(text, options)
    expect([Object.keys(definition.moves).join(' '), definition.add]).toEqual([names, add])
  })

  test('powers that are written out are the right ones', () => {
    expect(importPuzzle(ring(6), { moves: ['R2'] }).moves).toEqual({
      R2: '3 4 5 6 1 2',
      "R2'": '5 6 1 2 3 4',
    })
  })

  test('a move may have a name that every object has', () => {
    const text = ring(2, 'MoveSequence __proto__ R', 'MoveSequence constructor R')
    expect(Object.keys(importPuzzle(text).moves)).toEqual(['R', '__proto__', 'constructor'])
  })
})

describe('a move with the name of a rotation', () => {
  const move = (name, state) => `Move ${name}|A|${[...state].join(' ')}|End`
  const puzzle = (...moves) => tws('Set A 6 1|Solved|End', ...moves)
  // Two wheels, and the turn that exchanges them, in the same sense or not.
  const wheels = [move('l', '231456'), move('r', '123564')]

  test.each([
    ['x', '456123'],
    ["y'", '465132'],
    ['Fv', '456123'],
    ['lv', '456123'],
  ])('%s is left out if it carries the other moves onto each other', (name, state) => {
    for (const quarter of [false, true]) {
      const text = puzzle(move(name, state), ...wheels)
      expect(importPuzzle(text, { quarter })).toEqual(importPuzzle(puzzle(...wheels), { quarter }))
    }
  })

  test.each([
    ['mixes them', 'x', puzzle(...wheels, move('x', '124356'))],
    ['mixes them', 'lv', puzzle(...wheels, move('lv', '124356'))],
    ['has pieces of its own', 'z', puzzle(wheels[0], move('z', '123546'))],
    ['is a switch among switches', 'y', puzzle(move('w', '214356'), move('y', '124365'))],
  ])('is refused if it %s, and kept if it is asked for', (_, name, text) => {
    const message = new RegExp(`^move "${name}": got a rotation's name.*"moves"`)
    expect(() => importPuzzle(text)).toThrow(failure('BAD_DEFINITION', message))
    expect(importPuzzle(text, { moves: [name] }).moves).toHaveProperty(name)
  })

  test('is not any word that ends in v', () => {
    expect(importPuzzle(puzzle(...wheels, move('rev', '654321'))).moves).toHaveProperty('rev')
  })
})

test('a KPuzzle may hold data for an orbit that it does not list', () => {
  const text = kpuzzle({
    defaultPattern: { B: { pieces: [0] }, ...KPUZZLE.defaultPattern },
    moves: { R: { ...KPUZZLE.moves.R, B: part([0]) }, S: { B: null, ...KPUZZLE.moves.S } },
  })
  expect(importPuzzle(text)).toEqual(importPuzzle(kpuzzle()))
})

describe("ksolve's Ignore", () => {
  const ignoring = (solved, marks) => tws(`Set A 4 3|Ignore|A|${marks}|End|Solved|${solved}|End|Move R|End`)

  test.each([
    ['', '0 1 0 1', '1 2 3 2'],
    ['', '0 0 0 0|1 0 0 1', '1? 2 3 4?'],
    ['', '1 1 0 0|1 1 1 0', '1? 1? 2? 3'],
    ['A|4 3 2 1|0 1 0 2', '1 1 0 0', '3 3+1 2 1+2'],
    ['A|1 1 2 3', '1 0 0 0', '1 1 2 3'],
    ['A|1 1 2 3', '1 1 1 0', '1 1 1 2'],
  ])('makes pieces alike, or hides their twists: case %#', (solved, marks, expected) => {
    expect(importPuzzle(ignoring(solved, marks)).solved).toBe(expected)
  })

  test.each([
    ['', '1 1 0 0|0 1 0 0'],
    ['A|1 1 2 3', '0 1 1 0'],
    ['A|1 1 2 3', '0 0 0 0|0 1 0 0'],
  ])('is refused where no one solved state says the same: case %#', (solved, marks) => {
    const message = /^line 2: got position 1 of "A" ignored less/
    expect(() => importPuzzle(ignoring(solved, marks))).toThrow(failure('BAD_DEFINITION', message))
  })
})

const doubling = counting(60).map((step) => `MoveSequence M${step}_ M${step - 1}_ M${step - 1}_`)
const chain = counting(20_000).map((step) => `MoveAlias M${step}_ M${step + 1}_`)

test.each([
  ['', /no Set line/],
  [tws('Set A 2 1|Move R|End'), /no Solved line/],
  [tws('Set A 2 1|Solved|End|Move x|End'), /no moves/],
  [tws('Set A 2'), /^line 1: got "Set A 2", expected Set NAME PIECES TWISTS/],
  [tws('Set A two 1'), /^line 1: got "two" pieces/],
  [tws('Set A 2 1||Set A 2 1'), /^line 3: got "A", expected a new name/],
  [ring(3, 'Illegal A 1 2'), /^line 8: got "Illegal".*always allowed/],
  [ring(3, 'ForbiddenPairs'), /^line 8: got "ForbiddenPairs", expected one of/],
  [ring(3, 'Solved|End'), /^line 8: got a second/],
  [ring(3, 'Move R|End'), /^line 8: got "R" twice/],
  [ring(3, 'Move S T|End'), /^line 8: .*expected Move NAME/],
  [ring(3, 'Move S|A|1 2 3'), /^line 8: got "Move S" with no End before the end of the file.*add it/],
  [ring(3, 'Move S|A|1 2 3|Move T|End'), /^line 8: got "Move S" with no End before line 11/],
  [ring(3, 'Move S|A|1 2 3|1 0 0|End|Block|A|1 2|End'), /^line 13: got "Block".*bandaged.*as rules/],
  [ring(3, 'Ignore|A|0 2 0|End'), /^line 10: got 2, expected a number from 0 to 1/],
  [ring(3, 'Ignore|End|Ignore|End'), /^line 10: got a second Ignore/],
  [ring(3, 'Move S|B|1 2 3|End'), /^line 9: got "B", expected one of the sets "A"/],
  [ring(3, 'Move S|A|End'), /^line 9: got "A" alone/],
  [ring(3, 'Move S|A|1 2 3|A|1 2 3|End'), /^line 11: got "A" twice/],
  [ring(3, 'Move S|A|1 2|End'), /^line 10: got 2 numbers, expected 3/],
  [ring(3, 'Move S|A|0 1 2|End'), /^line 10: got 0, expected a number from 1 to 3/],
  [ring(3, 'Move S|A|1 2 2|End'), /^line 10: got 2 twice/],
  [ring(3, 'Move S|A|1 2 3|0 0 1|End'), /^line 11: got 1, expected a number from 0 to 0/],
  [ring(3, 'Move S|A|1 2 3|0 0 ?|End'), /^line 11: got "\?"/],
  [ring(3, 'MoveSequence S R Q'), /^line 8: got "Q", expected a move/],
  [ring(3, 'MoveSequence S T|MoveSequence T R S2'), /^line 8: .*refers to itself/],
  [ring(3, 'MoveAlias S S'), /^line 8: .*refers to itself/],
  [ring(4, 'MoveSequence R2 R'), /^move "R2": got a move and a different power/],
  [`// saved\n${kpuzzle()}`, /^line 1: broken JSON: invalid comment/],
  ['{ "orbits": ', /broken JSON/],
  ['\n{ "orbits": [],\n}', /^line 2: broken JSON: a trailing comma/],
  [kpuzzle().replace('"S":', '"S": {}, "S":'), /^line \d+: got "S" twice/],
  ['{ "moves": { "A": "21" } }', /^orbits: got undefined/],
  [kpuzzle({ orbits: [null] }), /^orbits\[0\]: got null/],
  [kpuzzle({ moves: { R: { B: part([0]) } } }), /^moves.R.B: got "B"/],
  [kpuzzle({ moves: { R: { A: part([0, 1, 3]) } } }), /^moves.R.A.permutation: got 3/],
  [
    kpuzzle({ moves: { R: { A: { permutation: [0, 1, 2] } } } }),
    /^moves.R.A.orientationDelta: got undefined/,
  ],
  [kpuzzle({ derivedMoves: { R: 'S' } }), /^derivedMoves.R: got "R" twice/],
  [pattern({ orientationMod: [0, 2, 0] }), /^defaultPattern.A.orientationMod: got 2/],
  [derived(5), /^derivedMoves.Q: got 5/],
  [derived('[R S]'), /^derivedMoves.Q: got "]"/],
  [derived('(R S'), /^derivedMoves.Q: got the end, expected "\)"/],
  [derived('[R, Q]'), /^derivedMoves.Q: .*refers to itself/],
])('a faulty file is refused: case %#', (text, message) => {
  expect(() => importPuzzle(text)).toThrow(failure('BAD_DEFINITION', message))
})

test.each([
  ['256 points', tws('Set A 128 2|Solved|End|Move R|End'), /got 256 positions/],
  ['a huge set', tws('Set A 99999999999 1|Solved|End|Move R|End'), /got 99999999999 positions/],
  ['256 moves', ring(255, 'Move S|End|Move T|End'), /^move "T": got too many moves/],
  ['a doubling sequence', ring(3, 'MoveAlias M0_ R', ...doubling), /^line \d+: .*explodes/],
  ['a huge amount', derived('(R S)999999999999999999999'), /^derivedMoves.Q: .*explodes/],
  ['a long chain of names', ring(3, ...chain), /too deep/],
  ['deep brackets', derived('('.repeat(20_000)), /too deep/],
])('%s is too large', (_, text, message) => {
  expect(() => importPuzzle(text)).toThrow(failure('TOO_LARGE', message))
})

test('255 points and 255 moves are not too large', () => {
  expect(Object.keys(importPuzzle(ring(255, 'Move S|End')).moves)).toEqual(['R', 'S'])
})

test.each([
  [ring(3), { move: ['R'] }, /got "move"/],
  [ring(3), { moves: 'R' }, /type string/],
  [ring(3), { moves: [] }, /one or more names/],
  [ring(3), { moves: [1] }, /one or more names/],
  [ring(3), { moves: ['U'] }, /got the move "U", expected one of R, or a power/],
  [ring(3), { moves: ['R0'] }, /got the move "R0"/],
  [new Uint8Array(1), {}, /the text of a file/],
])('a bad argument is refused: case %#', (text, options, message) => {
  expect(() => importPuzzle(text, options)).toThrow(failure('BAD_ARGUMENT', message))
})

describe.each([
  ['twsearch', TWO_SETS],
  ['KPuzzle', derived('[R: S]')],
])('a %s file', (format, text) => {
  test.each([
    ['a byte-order mark', `\uFEFF${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['tabs and empty lines', `\n${text.replaceAll('\n', ' \t\n\n\t')}\n`],
    ...(format === 'twsearch' ? [['comments', `# Set X 1 1\n${text.replaceAll('\n', ' # 1 2\n')}`]] : []),
  ])('reads the same with %s', (_, saved) => {
    expect(foreignFormat(saved)).toBe(format)
    expect(importPuzzle(saved)).toEqual(importPuzzle(text))
  })

  test('with words swapped or dropped is read, or refused in one line', () => {
    const pieces = text.split(/(\w+)/)
    const word = fc.nat({ max: (pieces.length - 3) / 2 }).map((index) => 2 * index + 1)
    const number = fc.constantFrom(...[...pieces.keys()].filter((index) => /^\d$/.test(pieces[index])))
    const other = fc.constantFrom('', '?', '-1', '1e9', 'null', '[]', '\n', '\x1b', ...pieces)
    const edit = fc.oneof(fc.tuple(number, fc.nat(2)), fc.tuple(word, other))
    let accepted = 0
    const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 2 }), (edits) => {
      const edited = Object.assign([...pieces], Object.fromEntries(edits)).join('')
      try {
        expect(printDefinition(importPuzzle(edited))).not.toMatch(/undefined|NaN/)
        accepted++
      } catch (error) {
        if (!(error instanceof ShortlexError)) throw error
        expect(error.message).toMatch(/^\P{C}+: (got \P{C}+, expected|broken JSON:) \P{C}+$/u)
      }
    })
    fc.assert(property, { numRuns: 2000 })
    expect(accepted).toBeGreaterThan(200)
  })
})

test('a definition or other text is of no foreign format', () => {
  const texts = [`${read('data/puzzles/magic-board.json')}`, '{ "moves": { "orbits": [2, 1] } }', '', 'Set']
  expect(texts.map(foreignFormat)).toEqual([undefined, undefined, undefined, undefined])
})

test.each(['Set A two 1', 'Name x\nSte A 2 1', '# ?\nSolved\nEnd'])(
  '%j is a faulty twsearch file',
  (text) => {
    expect(foreignFormat(text)).toBe('twsearch')
  },
)

test('a printed definition has a move on each line, and reads back', () => {
  const definition = definitionOf('magic-board')
  const printed = printDefinition({ ...definition, pieces: undefined })
  expect(JSON.parse(printed)).toEqual(definition)
  expect(printed).toContain('\n    "B": "41236785",\n')
  expect(printed).toContain('\n  "grid": [[1, 2, 3, 4], [8, 7, 6, 5]]\n}\n')
})

describe('random puzzles', () => {
  // The oracle plays a sequence one move at a time, on pieces that carry their twists.
  const play = (set, moves, steps) =>
    steps.reduce(
      (state, { name, back }) => {
        const { permutation, orientationDelta } = moves[name]
        const next = []
        for (const [to, from] of permutation.entries()) {
          const [piece, twist] = state[back ? to : from]
          const delta = back ? set.twists - orientationDelta[to] : orientationDelta[to]
          next[back ? from : to] = [piece, (twist + delta) % set.twists]
        }
        return next
      },
      counting(set.size).map((piece) => [piece, 0]),
    )
  const undo = (steps) => steps.map(({ name, back }) => ({ name, back: !back })).reverse()
  const times = (text, steps, amount) => ({
    text: `${text}${Math.abs(amount) === 1 ? '' : Math.abs(amount)}${amount < 0 ? "'" : ''}`,
    steps: counting(Math.abs(amount)).flatMap(() => (amount < 0 ? undo(steps) : steps)),
  })

  const amount = fc.integer({ min: -3, max: 3 })
  const single = fc
    .tuple(fc.constantFrom('R', 'S'), amount)
    .map(([name, amount]) => times(name, [{ name, back: false }], amount))
  const series = (item) =>
    fc.array(item, { minLength: 1, maxLength: 3 }).map((items) => ({
      text: items.map(({ text }) => text).join(' '),
      steps: items.flatMap(({ steps }) => steps),
    }))
  const bracketed = (inner) =>
    series(
      fc.tuple(inner, inner, amount, fc.nat(3)).map(([a, b, amount, kind]) => {
        const conjugate = [...a.steps, ...b.steps, ...undo(a.steps)]
        return [
          a,
          times(`(${a.text} . // a comment\n)`, a.steps, amount),
          times(`[${a.text}: ${b.text}]`, conjugate, amount),
          times(`[${a.text},${b.text}]`, [...conjugate, ...undo(b.steps)], amount),
        ][kind]
      }),
    )
  const puzzle = fc
    .record({ size: fc.integer({ min: 2, max: 6 }), twists: fc.integer({ min: 1, max: 4 }) })
    .chain((set) => {
      const length = { minLength: set.size, maxLength: set.size }
      const move = fc.record({
        permutation: fc.shuffledSubarray([...Array(set.size).keys()], length),
        orientationDelta: fc.array(fc.nat(set.twists - 1), length),
      })
      return fc.tuple(fc.constant(set), fc.record({ R: move, S: move }))
    })

  const asTws = (set, { R, S }, sequence) =>
    tws(
      `Set A ${set.size} ${set.twists}|Solved|End|MoveSequence Q ${sequence}`,
      `MoveTransformation R|A|${R.permutation.join(' ')}|${R.orientationDelta.join(' ')}|End`,
      `Move S|A|${S.permutation.map((from) => from + 1).join(' ')}`,
      `${S.permutation.map((_, from) => S.orientationDelta[S.permutation.indexOf(from)]).join(' ')}|End`,
    )
  const asKPuzzle = (set, { R, S }, sequence) =>
    JSON.stringify({
      orbits: [{ orbitName: 'A', numPieces: set.size, numOrientations: set.twists }],
      defaultPattern: {},
      moves: { R: { A: R }, S: { A: S } },
      derivedMoves: { Q: sequence },
    })

  test.each([
    ['twsearch', asTws, series(single)],
    ['KPuzzle', asKPuzzle, bracketed(bracketed(series(single)))],
  ])('a sequence in a %s file does what its moves do one by one', (_, write, sequence) => {
    const property = fc.property(puzzle, sequence, ([set, moves], { text, steps }) => {
      const words = play(set, moves, steps).map(([piece, twist]) => (twist ? `${piece}+${twist}` : piece))
      expect(importPuzzle(write(set, moves, text), { moves: ['Q'] }).moves.Q).toBe(words.join(' '))
    })
    fc.assert(property, { numRuns: 200 })
  })
})
