import { describe, expect, test } from 'vitest'
import { answers, CLI, expectRefusal, run, scratchFolder, shortlex } from './helpers.ts'
import { oracleOf } from './oracles.ts'
import { KINDS, layoutsFor, randomFrom, randomPuzzle, shuffled } from './puzzles.ts'

const { cwd, write } = scratchFolder()
const lines = (list) => list.map((line) => `${line}\n`).join('')
const parseLines = ({ stdout }) => stdout.trimEnd().split('\n').map(JSON.parse)

// An even seed gives every move its inverse. Between them, the kinds go round the layouts.
const CASES = KINDS.flatMap((kind, at) =>
  [2, 3].map((seed) => ({ kind, seed, layout: layoutsFor(seed)[(at + seed) % layoutsFor(seed).length] })),
)

describe.each(CASES)('$kind, seed $seed, $layout', ({ kind, seed, layout }) => {
  const definition = randomPuzzle(kind, seed)
  const oracle = oracleOf(definition)
  const { solved } = oracle
  const spell = (path) => path?.join(oracle.names.every((name) => name.length === 1) ? '' : ' ') ?? null
  const solutions = oracle.pathsTo(solved)
  const ask = (args, input = '') => shortlex(`${args} --table table`, { cwd, input })

  test('every command agrees with the oracle', () => {
    write('puzzle.json', JSON.stringify(definition))
    expect(shortlex(`generate puzzle.json --layout ${layout} --output table`, { cwd })).toEqual(answers(''))
    const info = JSON.parse(ask('info --json').stdout)
    expect(info).toMatchObject({ layout, solved })
    const depths = info.fromSolved ? oracle.pathsFrom(solved) : solutions
    expect([info.states, depths.get(info.hardest[0]).length]).toEqual([depths.size, info.diameter])

    // Shuffled pieces are often out of reach.
    const random = randomFrom(seed)
    const strays = definition.twists
      ? []
      : [1, 2, 3].map(() => oracle.join(shuffled(oracle.split(solved), random)))
    const states = [...strays, ...solutions.keys()]
    const printed = (paths) => answers(lines(states.map((state) => spell(paths.get(state)) ?? 'unreachable')))
    expect(ask('solve --judge states', lines(states))).toEqual(printed(solutions))

    const to = info.covers === 'any' ? states.at(-1) : solved
    const paths = oracle.pathsTo(to)
    expect(parseLines(ask('solve --json', lines(states.map((from) => `${from} ${to}`))))).toEqual(
      states.map((from) => ({
        from,
        to,
        moves: spell(paths.get(from)),
        distance: paths.get(from)?.length ?? null,
      })),
    )

    const drawn = ask(`sample --count ${Math.min(solutions.size, 20)} --seed text --scramble --json`)
    if (drawn.status) {
      expect([info.fromSolved, seed % 2]).toEqual([false, 1])
      return expectRefusal(drawn, /scramble.*one-way/)
    }
    const scrambles = oracle.pathsFrom(solved)
    for (const { state, depth, scramble } of parseLines(drawn)) {
      const moves = scramble.match(spell(['a', 'b']) === 'ab' ? /./g : /\S+/g) ?? []
      expect([
        depth,
        moves.reduce((reached, name) => oracle.play(reached, name), solved),
        moves.length,
      ]).toEqual([solutions.get(state).length, state, scrambles.get(state).length])
    }
  })
})

test('a target that the table does not cover is refused with its line', () => {
  const input = '111222333 111222333\n111222333 333222111\n'
  expectRefusal(shortlex('solve --puzzle twiddle-rows', { input }), /line 2: got another target/, '\n')
})

test('a move that the blank cannot make is malformed', () => {
  expect(shortlex('check 12345678X 12345678X ud,d --puzzle eight-puzzle')).toMatchObject({
    status: 1,
    stdout: 'malformed at move 3: got move "d", expected one that the blank can make in 12345678X\n',
  })
})

test('labels and names are escaped in a batch as in one answer', () => {
  write('quotes.json', JSON.stringify({ solved: ['"', '\\'], moves: { '"': '21' } }))
  const answer = answers(`${JSON.stringify({ from: '\\"', to: '"\\', moves: '"', distance: 1 })}\n`)
  expect(shortlex('solve \\" --json --puzzle quotes.json', { cwd })).toEqual(answer)
  expect(shortlex('solve --judge states --json --puzzle quotes.json', { cwd, input: '\\"' })).toEqual(answer)
})

test.each([
  ['magic-board', /B 41236785\n[\s\S]*targets +any state\n[\s\S]*\(to reach from solved\)/],
  ['eight-puzzle', /d down\n[\s\S]*targets +any state\n[\s\S]*8672543X1 \(to solve\)/],
  ['cross', /F {2}1,10\+1,3,[\s\S]*targets +solved alone/],
])('info on %s spells the moves, the targets and the way it counts', (name, facts) => {
  expect(shortlex(`info --puzzle ${name}`).stdout).toMatch(facts)
})

describe('--show', () => {
  const show = (definition, state, hook = '') => {
    const args = [CLI, 'solve', state, '--show', '--puzzle', write('shown.json', JSON.stringify(definition))]
    const env = { ...process.env, NO_COLOR: '', TERM: 'xterm' }
    return run(process.execPath, ['-r', write('hook.cjs', hook), ...args], { env }).stdout
  }

  test('draws a blank apart from a hole', () => {
    const corner = {
      solved: 'AB_',
      blank: '_',
      grid: [
        [null, 1],
        [2, 3],
      ],
      moves: { d: 'down' },
    }
    expect(show(corner, '_BA')).toContain('│    · │ │   [A]│\n│ B  A │ │ B [·]│')
  })

  test('draws twists, and marks a piece that only turned', () => {
    expect(show({ twists: 3, moves: { T: '1+1 2' } }, '1+2,2')).toContain('│ 1+2    2 │ │[  1]   2 │')
  })

  test('gives a wide label two columns', () => {
    expect(show({ solved: '红 a', moves: { X: '21' } }, 'a红')).toContain('│  a  红 │ │[红][ a]│')
  })

  test('paints repeated labels on a terminal, each in the colour that it names', () => {
    const picture = show(
      { solved: 'Z red red', moves: { X: '213' } },
      'red Z red',
      'require("tty").isatty = () => true',
    )
    expect(picture).toContain('48;5;203m red ')
    expect(picture).toContain('48;5;226m[  Z]')
  })
})
