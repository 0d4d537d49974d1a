import { generateTable } from 'shortlex/generator'
import { loadTable } from 'shortlex/table'
import { describe, expect, test } from 'vitest'
import { readDefinition } from '../generator/puzzle/definition.ts'
import { outlineOf } from '../generator/puzzle/outline.ts'
import { createMatcher } from '../runtime/spaces/match.ts'
import { labelledAlphabet } from '../runtime/text/labels.ts'
import { PUZZLES } from '../scripts/bench/puzzles.ts'
import { counting, definitionOf, failure, lrx } from './helpers.ts'

const outlineFor = (definition) => outlineOf(readDefinition(definition), 2 ** 33)
const factorial = (n) => counting(n).reduce((product, factor) => product * BigInt(factor), 1n)
const inFull = (count) => count.toLocaleString('en-US')

/** A cube of so many layers by its stickers, each of which is a point in space. The outer faces turn. */
function stickerCube(layers) {
  const offsets = counting(layers).map((at) => 2 * at - layers - 1)
  const faces = [0, 1, 2].flatMap((axis) => [-1, 1].map((side) => ({ axis, side })))
  const stickers = faces.flatMap(({ axis, side }) =>
    offsets.flatMap((a) => offsets.map((b) => [a, b].toSpliced(axis, 0, side * layers))),
  )
  const turn = ({ axis, side }) =>
    stickers.map((place) => {
      const [a, b] = place.toSpliced(axis, 1)
      const source = place[axis] * side >= layers - 1 ? [-b, a].toSpliced(axis, 0, place[axis]) : place
      return stickers.findIndex((other) => `${other}` === `${source}`)
    })
  return {
    solved: stickers.map((_, at) => 'LRDUBF'[Math.floor(at / layers ** 2)]),
    moves: Object.fromEntries(faces.map((face, at) => ['LRDUBF'[at], turn(face)])),
  }
}

test.each([
  ['every order', lrx(13), undefined],
  ['even orders', definitionOf('loopover-3x3'), 'group'],
  ['every order of labels', { ...lrx(3), solved: 'abc' }, 'group'],
  ["a cube's stickers", stickerCube(2), 'group'],
  ['colours that no symmetry keeps', { solved: 'AAB', moves: { r: '231' } }, 'group'],
  ['colours that a symmetry keeps', { solved: 'ABAB', moves: { r: '2341' } }, 'arrangement'],
  ['a hidden twist', { twists: 2, solved: 'a? b', moves: { f: '1+1 2' } }, 'arrangement'],
  ['sliding tiles', definitionOf('eight-puzzle'), 'sliding'],
  ['sliding colours', { ...definitionOf('eight-puzzle'), solved: 'AAABBBCCX' }, 'arrangement'],
])('%s decide the space', (_, definition, space) => expect(outlineFor(definition).space).toBe(space))

test('a chain depends on the group, and not on which moves make it', () => {
  const { moves, ...cube } = definitionOf('pocket-cube')
  const renamed = { ...cube, add: 'inverses', moves: { a: moves.R, b: moves.U, c: moves.F } }
  expect(outlineFor(renamed).chain).toEqual(outlineFor({ ...cube, moves }).chain)
})

test('a chain places pieces before it twists them, by stickers too', () => {
  const radices = outlineFor(definitionOf('pocket-cube')).chain.map(({ cosets }) => cosets.length)
  expect(radices).toEqual([7, 6, 5, 4, 3, 2, 3, 3, 3, 3, 3, 3])
})

test('the chain of M24 ends in a full word', () => {
  const radices = outlineFor(PUZZLES.m24).chain.map(({ cosets }) => cosets.length)
  expect(radices).toEqual([24, 23, 22, 21, 20, 3, 16])
})

/** Each ring is turned by a move of its own. */
function rings(count, colours) {
  const ring = (at) => `(${counting(colours.length).map((place) => place + (at - 1) * colours.length)})`
  const moves = Object.fromEntries(counting(count).map((at) => ['abcdef'[at - 1], ring(at)]))
  return { pieces: count * colours.length, solved: colours.repeat(count), moves }
}

test.each([
  [4, `${'w'.repeat(22)}RG`],
  [6, 'wwwwwwwwR'],
  [4, `${'w'.repeat(20)}R`],
])('%i rings of %s are a group, and serve any target', async (count, colours) => {
  const solver = loadTable(await generateTable(rings(count, colours)))
  expect(solver.table.space).toBe('group')
  const from = solver.apply(solver.solved, 'abbddd')
  expect(solver.solve(from, solver.apply(from, 'dcbca'))).toBe('abccd')
})

describe('a match takes a step a level', () => {
  const pairs = counting(16)
  const flip = (piece) => counting(32).map((at) => (at % 16 === piece % 16 ? -at : at))
  test.each([
    [
      'where hidden twists come first',
      {
        twists: 2,
        solved: [...pairs.map(() => 'x?'), ...pairs],
        moves: Object.fromEntries(pairs.map((at) => [`m${at}`, flip(at)])),
      },
    ],
    [
      'where colours lie 32 apart',
      { pieces: 64, moves: Object.fromEntries(pairs.map((at) => [`m${at}`, `(${at} ${at + 32})`])) },
    ],
    ['where rings have their colours last', rings(4, `${'w'.repeat(22)}RG`)],
    ['where rings have one mark each', rings(6, 'wwwwwwwwR')],
  ])('%s', (_, definition) => {
    const { puzzle, chain } = outlineFor(definition)
    const { solved } = labelledAlphabet(puzzle)
    let steps = 0
    expect(createMatcher(chain, solved.length, () => steps++)(solved, solved, 2)).toHaveLength(1)
    expect(steps).toBe(chain.length + 1)
  })
})

const fifteen = {
  blank: 16,
  grid: counting(4).map((row) => counting(4).map((column) => 4 * row + column - 4)),
  moves: definitionOf('eight-puzzle').moves,
}
const primes = [2, 3, 5, 7, 11, 13, 17, 19, 23]

test.each([
  [
    'a 3x3x3',
    stickerCube(3),
    `got ${inFull((factorial(8) * 3n ** 7n * factorial(12) * 2n ** 11n) / 2n)} states`,
  ],
  ['14 pieces', lrx(14), `got ${inFull(factorial(14))} states`],
  ['255 pieces', lrx(255), `got ${inFull(factorial(255))} states`],
  ['the 15-puzzle', fifteen, `got ${inFull(factorial(16) / 2n)} states`],
  ['two colours of 20', { ...lrx(40), solved: 'AB'.repeat(20) }, inFull(factorial(40) / factorial(20) ** 2n)],
  ['13 pieces with one-way moves', { moves: { ...lrx(13).moves, Y: '(1 2 3)' } }, 'got 6,227,020,800 states'],
  [
    'one long cycle',
    { twists: primes, moves: { t: primes.map((_, at) => `${at + 1}+1`) } },
    'over 10,000 moves',
  ],
  ['a short one', { twists: [101, 103], moves: { t: '1+1 2+1' } }, 'over 10,000 moves'],
  [
    'a ring of colours',
    { solved: 'AB'.repeat(30), pieces: 60, moves: { r: `(${counting(60)})` } },
    'only 2 states.*by orbit',
  ],
])('%s is refused, with its size', async (_, definition, message) => {
  await expect(generateTable(definition)).rejects.toThrow(failure('TOO_LARGE', new RegExp(message)))
})

test('maxStates refuses a table of more indexes, and names the way out for sliding tiles', async () => {
  const eight = definitionOf('eight-puzzle')
  await expect(generateTable(eight, { maxStates: 200_000 })).rejects.toThrow(
    failure('TOO_LARGE', /"targets": "solved"/),
  )
  await expect(generateTable(lrx(6), { maxStates: 719 })).rejects.toThrow(failure('TOO_LARGE', /720 states/))
  expect(loadTable(await generateTable(lrx(6), { maxStates: 720 })).table.layout).toBe('linked')
})

test('the layout follows the size, and depths needs inverses', async () => {
  expect(loadTable(await generateTable(lrx(9))).table.layout).toBe('packed')
  const oneWay = generateTable({ moves: { L: '231' } }, { layout: 'depths' })
  await expect(oneWay).rejects.toThrow(failure('BAD_ARGUMENT', /inverse/))
})
