import { magicBoard } from 'shortlex'
import { exportTable } from 'shortlex/generator'
import { expect, test } from 'vitest'
import { AWKWARD, counting, definitionOf } from '../helpers.ts'
import { orders } from '../oracles.ts'
import { KINDS, randomFrom, randomPuzzle } from '../puzzles.ts'
import { questionsFor } from '../questions.ts'
import {
  askLibrary,
  bytesOf,
  COMPILERS,
  expectAnswers,
  FAULTS,
  hostFor,
  manyMoves,
  moveNames,
  samplesOf,
  solverFor,
} from './c.ts'

test.each(COMPILERS)('%s answers all 40,320 boards as the library does', (...compiler) => {
  const questions = orders('12345678').map((to) => askLibrary(magicBoard, '63728145', to))
  expectAnswers(hostFor(magicBoard, compiler), magicBoard, questions)
})

test.each(KINDS.flatMap((kind) => [1, 2, 3, 4].map((seed) => [kind, seed])))(
  'a random puzzle (%s, seed %i) answers and moves as the oracle does',
  async (kind, seed) => {
    const { solver, oracle, questions } = await questionsFor(randomPuzzle(kind, seed))
    const host = hostFor(solver, COMPILERS[+(seed > 2)])
    expectAnswers(host, solver, questions)
    expect(host(['solved'])).toEqual([bytesOf(solver, oracle.solved).join(' ')])

    const random = randomFrom(seed)
    const plays = questions.map(({ from }) => {
      const moves = counting(random(4)).map(() => random(oracle.names.length))
      const end = moves.reduce((state, move) => state && oracle.play(state, oracle.names[move]), from)
      return {
        request: ['apply', bytesOf(solver, from), moves.length, moves],
        reply: [end ? 0 : FAULTS.BAD_MOVE, ...bytesOf(solver, end ?? from)].join(' '),
      }
    })
    expect(host(plays.map(({ request }) => request))).toEqual(plays.map(({ reply }) => reply))
  },
)

const ring = (pieces) => [...counting(pieces).slice(1), 1]
test.each([
  ['one bit a code', { moves: { turn: '2341' } }],
  ['one state', { moves: { stay: '123' } }],
  ['awkward names', { ...AWKWARD, moves: { ...AWKWARD.moves, own_goal: '4231', PUZZLE_PIECES: '1432' } }],
  ['awkward labels', { solved: ['*', '\\', '"', 'own_goal', '魔'], moves: { a: '23451', b: '21345' } }],
  ['a byte a code', manyMoves(255)],
  ['255 pieces', { moves: { turn: ring(255) } }],
  ['254 twists', { twists: [254, 1], moves: { turn: '1+1 2' } }],
  [
    'ranks whose products pass 32 bits',
    { solved: `${'a'.repeat(166)}bbbb`.slice(1), moves: { turn: ring(169) } },
  ],
  ...['topspin-10', 'pyraminx', 'cross', 'eight-puzzle'].map((name) => [`the ${name}`, definitionOf(name)]),
])('a puzzle with %s answers as the library does', async (_, definition) => {
  const solver = await solverFor(definition)
  const host = hostFor(solver)
  expectAnswers(
    host,
    solver,
    samplesOf(solver, 300).map((from) => askLibrary(solver, from)),
  )
  expect(host(['names'])).toEqual([moveNames(solver).join(' ')])
})

test('listed slides are answered, and a blank that is cut off may stay where it is', async () => {
  const solver = await solverFor({ solved: '12_34', blank: '_', moves: { n: [2, 3, 1, 5, 4] } })
  expectAnswers(hostFor(solver), solver, [
    { from: '_2134', to: '12_34', answer: ['n', 'n', 'n', 'n', 'n'] },
    { from: '1_234', to: '12_34', answer: ['n'] },
    { from: '123_4', to: '123_4', answer: [] },
    { from: '1234_', to: '123_4', answer: 'BAD_TARGET' },
  ])
})

test('a target whose colours hide a symmetry is refused', async () => {
  const solver = await solverFor({ solved: 'aabb', moves: { turn: '2341' } })
  expectAnswers(hostFor(solver), solver, [
    { from: 'baba', to: 'abab', answer: 'BAD_TARGET' },
    { from: 'abab', to: 'abab', answer: [] },
    { from: 'abab', to: 'abba', answer: null },
    { from: 'aabb', to: 'abba', answer: ['turn'] },
  ])
})

test.each([
  [
    'numbered pieces',
    { moves: { a: '2341', b: '2134' } },
    [1, 2, 3, 4],
    ['1233', '0123', '1235', [1, 2, 3, 255]],
  ],
  [
    'twists and colours',
    { solved: 'a a x? b', twists: [2, 2, 2, 3], moves: { a: '2+1 3 1 4+1' } },
    [1, 2, 3, 6],
    ['1214', '1334', '1431', '1237'],
  ],
])('with %s, bad states and bad moves are told apart', async (_, definition, good, faulty) => {
  const host = hostFor(await solverFor(definition))
  for (const bad of faulty.map((state) => Array.from(state, Number))) {
    expect(
      host([
        ['solve', bad, good],
        ['solve', good, bad],
        ['apply', bad, 1, 0],
      ]),
    ).toEqual(['-1 -1', '-1 -1', `-1 ${bad.join(' ')}`])
  }
  expect(host([['apply', good, 2, 0, 2]])).toEqual([`${FAULTS.BAD_MOVE} ${good.join(' ')}`])
})

test('the header lists the byte of each piece', async () => {
  const definition = { solved: 'a x? a', twists: [2, 2, 3], moves: { a: '2+1 1 3+1' } }
  const { source } = exportTable(await solverFor(definition), { language: 'c' })
  expect(source.match(/(?<=^ \* +)\d+ {2}".*/gm)).toEqual([
    '1  "a" where "twists" is 2',
    '2  "a+1" where "twists" is 2',
    '3  "x?"',
    '4  "a" where "twists" is 3',
    '5  "a+1" where "twists" is 3',
    '6  "a+2"',
  ])
})
