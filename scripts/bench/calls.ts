// The library's rows. Each is timed in a process of its own, so that none warms or spoils another.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import {
  bestMoves,
  check,
  hanoiDistance,
  hanoiMoves,
  magicBoard,
  type Solver,
  sample,
  scramble,
} from 'shortlex'
import { generateTable } from 'shortlex/generator'
import klotski from 'shortlex/puzzles/klotski.js'
import { loadTable } from 'shortlex/table'
import { boardMap } from './baselines/board-map.ts'
import { mapSearch } from './baselines/rules-map.ts'
import { randomPegs, randomState, times } from './inputs.ts'
import { LAYOUTS, ONE_OF_EACH } from './puzzles.ts'
import type { Row } from './report.ts'

/** Gets the number of the call, to choose its input by. */
export type Call = (index: number) => unknown

export interface CallRow extends Pick<Row, 'against' | 'target'> {
  prepare(): Call | Promise<Call>
  baseline?(): Call
}

const { PEERS } = process.env
const peer = (name: string) => createRequire(resolve(PEERS ?? '', 'package.json'))(name)

function over<Query>(queries: Query[], call: (query: Query) => unknown): Call {
  return (index) => call(queries[index % queries.length])
}

const boardPairs = (call: (from: string, to: string) => unknown) =>
  over(
    times(1e6, () => [randomState(8), randomState(8)]),
    (pair) => call(pair[0], pair[1]),
  )

const open = (file: string) => loadTable(readFileSync(file))
const statesOf = (solver: Solver) => sample(solver, { count: 100_000, seed: 0 })
const solving = (solver: Solver) => over(statesOf(solver), (state) => solver.solve(state))

function onCube(call: (cube: Solver, state: string, answer: string) => unknown): CallRow {
  return {
    prepare() {
      const cube = open('pocket-cube.packed')
      const cases = statesOf(cube).map((state) => [state, cube.solve(state) ?? ''])
      return over(cases, ([state, answer]) => call(cube, state, answer))
    },
  }
}

const csTimer = (event: string) => ({
  against: 'csTimer',
  baseline() {
    const { getScramble } = peer('cstimer_module')
    return () => getScramble(event)
  },
})

const slidingPuzzleSolver = {
  against: '`sliding-puzzle-solver`',
  baseline() {
    const { Grid, Solver } = peer('sliding-puzzle-solver')
    const solved = [1, 2, 3, 4, 5, 6, 7, 8, '']
    const tilesOf = (state: string) => Array.from(state, (tile) => Number(tile) || '')
    return over(statesOf(open('eight-puzzle.packed')), (state) =>
      new Solver(new Grid(tilesOf(state), state.indexOf('X'), solved)).solve(),
    )
  },
}

const RIVALS: Record<string, Omit<CallRow, 'prepare'>> = {
  'eight-puzzle.packed': { ...slidingPuzzleSolver, target: 1 / 2000 },
}

/** csTimer draws a state and solves it, so these rows do both too. */
const SCRAMBLES = Object.entries({ 'pocket-cube': '222o', pyraminx: 'pyro', skewb: 'skbo' }).flatMap(
  ([name, event]) => ['packed', 'depths', 'near'].map((layout) => ({ name, layout, event })),
)

/** Every board once, and then again with a solver that remembers nothing. */
function freshBoards(): Call {
  const file = readFileSync('../data/magic-board.linked.msgpack')
  const states = sample(magicBoard, { count: 40_320, seed: 0 })
  let solver = magicBoard
  return (index) => {
    if (index % states.length === 0) solver = loadTable(file)
    return solver.solve('82754631', states[index % states.length])
  }
}

export const TABLE_FILES = [
  ...new Set([...ONE_OF_EACH.flatMap((name) => LAYOUTS.map((layout) => `${name}.${layout}`))]),
]

export const SCRAMBLE_FILES = SCRAMBLES.map(({ name, layout }) => `${name}.${layout}`)

export const CALLS: Record<string, CallRow> = {
  '`solve`, Magic Board, the first time': {
    prepare: freshBoards,
    against: 'the `Map`',
    baseline: () => boardPairs(boardMap()),
  },
  '`solve`, Magic Board, remembered': {
    prepare: () => boardPairs(magicBoard.solve),
    against: 'the `Map`',
    baseline: () => boardPairs(boardMap()),
    target: 1 / 4,
  },
  ...Object.fromEntries(
    TABLE_FILES.map((file) => [
      `\`solve\`, \`${file.replace('.', '`, ')}`,
      { prepare: () => solving(open(file)), ...(PEERS && RIVALS[file]) },
    ]),
  ),
  ...Object.fromEntries(
    ONE_OF_EACH.map((name) => [
      `\`solve\`, \`${name}\`, exported JavaScript`,
      { prepare: async () => solving((await import(resolve(`${name}.mjs`))).default) },
    ]),
  ),
  ...Object.fromEntries(
    SCRAMBLES.map(({ name, layout, event }) => [
      `a scramble drawn and solved, \`${name}\`, ${layout}`,
      {
        prepare() {
          const solver = open(`${name}.${layout}`)
          return () => scramble(solver, sample(solver)[0])
        },
        ...(PEERS && csTimer(event)),
        target: layout === 'near' ? 1 / 12 : undefined,
      },
    ]),
  ),
  '`hint`, pocket cube': onCube((cube, state) => cube.hint(state)),
  '`apply`, pocket cube': onCube((cube, state, answer) => cube.apply(state, answer)),
  '`check`, pocket cube': onCube((cube, state, answer) => check(cube, state, cube.solved, answer)),
  '`bestMoves`, pocket cube': onCube((cube, state) => bestMoves(cube, state)),
  '`sample` with `minDepth`, pocket cube': onCube((cube) => sample(cube, { minDepth: 4 })),
  // `solve` would remember its answer, and `path` walks each time.
  '`path`, the classic layout of `klotski`': {
    async prepare() {
      const { path } = loadTable(await generateTable(klotski))
      return () => path(klotski.starts[0])
    },
    against: 'a `Map` search',
    baseline: () => () => mapSearch(klotski, klotski.starts[0], klotski.isSolved),
    target: 1 / 1000,
  },
  '`solve`, pocket cube with 100,000 goals': {
    async prepare() {
      const goals = statesOf(open('pocket-cube.packed'))
      const definition = JSON.parse(readFileSync('../data/puzzles/pocket-cube.json', 'utf8'))
      return solving(loadTable(await generateTable({ ...definition, goals })))
    },
    against: 'one goal',
    baseline: () => solving(open('pocket-cube.packed')),
  },
  '`hanoiDistance`, 50 disks': {
    prepare: () =>
      over(
        times(1e5, () => randomPegs(50)),
        hanoiDistance,
      ),
  },
  '`hanoiMoves`, a move': {
    prepare() {
      const moves = hanoiMoves(randomPegs(100), randomPegs(100))
      return () => moves.next()
    },
  },
}
