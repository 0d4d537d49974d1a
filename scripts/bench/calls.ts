// The library's rows. Each is timed in a process of its own, so that none warms or spoils another.
import { readFileSync } from 'node:fs'
import crc32 from 'crc-32'
import { check, hanoiDistance, hanoiMoves, hanoiStateAfter, magicBoard, type Solver, sample } from 'shortlex'
import { exportTable, generateTable, verifyTable } from 'shortlex/generator'
import * as small from 'shortlex/small'
import { loadTable } from 'shortlex/table'
import { boardMap } from './baselines/board-map.ts'
import { puzzle, randomPegs, randomState, times } from './inputs.ts'

/** Gets the number of the call, to choose its input by. */
export type Call = (index: number) => unknown

export interface CallRow {
  /** Prepares the call and its baseline. */
  prepare(): [Call, Call] | Promise<[Call, Call]>
  against: string
  /** The most that the call may take, as a multiple of the baseline. */
  target?: number
}

const QUERIES = 1 << 17

function queries<Query>(make: () => Query, call: (query: Query) => unknown): Call {
  const list = times(QUERIES, make)
  return (index) => call(list[index % QUERIES])
}

const pairs = (pieces: number, call: (from: string, to: string) => unknown) =>
  queries(
    () => [randomState(pieces), randomState(pieces)],
    (pair) => call(pair[0], pair[1]),
  )

const againstMap = (call: () => Call | Promise<Call>, target?: number): CallRow => ({
  prepare: async () => [await call(), pairs(8, boardMap())],
  against: 'a `Map` lookup',
  target,
})

const againstSearch = (call: () => Call): CallRow => ({
  prepare: () => [call(), boardMap],
  against: 'filling the `Map`',
})

const atTenTimes = (call: (disks: number) => Call): CallRow => ({
  prepare: () => [call(1_000_000), call(100_000)],
  against: 'a tenth of the disks',
  target: 15,
})

const loading = (path: string): CallRow => ({
  prepare() {
    const bytes = readFileSync(path)
    return [() => loadTable(bytes), () => crc32.buf(bytes)]
  },
  against: 'its checksum alone',
})

function answered() {
  const [from, to] = [randomState(8), randomState(8)]
  return { from, to, moves: magicBoard.solve(from, to) ?? '' }
}

function hanoiPair(disks: number) {
  return [`${randomPegs(disks - 1)}A`, `${randomPegs(disks - 1)}B`]
}

const exported = async (): Promise<Solver> => (await import(`${process.cwd()}/board.mjs`)).default
const digitsOf = () => Array.from(randomState(8), Number)

export const CALLS: Record<string, CallRow> = {
  '`solve`, warm': againstMap(() => pairs(8, magicBoard.solve), 1 / 4),
  '`solve`, warm, packed': againstMap(() => pairs(8, small.magicBoard.solve)),
  '`solve`, warm, exported module': againstMap(async () => pairs(8, (await exported()).solve)),
  '`solve`, arrays': againstMap(() =>
    queries(
      () => [digitsOf(), digitsOf()],
      ([from, to]) => magicBoard.solve(from, to),
    ),
  ),
  '`solve`, LRX 10': againstMap(() => pairs(10, loadTable(readFileSync('lrx-10.table')).solve)),
  '`path`': againstMap(() => pairs(8, magicBoard.path)),
  '`distance`': againstMap(() => pairs(8, magicBoard.distance)),
  '`distance`, packed': againstMap(() => pairs(8, small.magicBoard.distance)),
  '`hint`': againstMap(() => pairs(8, magicBoard.hint)),
  '`apply`': againstMap(() => queries(answered, ({ from, moves }) => magicBoard.apply(from, moves))),
  '`check`': againstMap(() => queries(answered, ({ from, to, moves }) => check(magicBoard, from, to, moves))),
  '`sample`, depth 17': againstMap(() => (seed) => sample(magicBoard, { depth: 17, seed })),
  '`sample`, depth 21': againstSearch(() => (seed) => sample(magicBoard, { depth: 21, count: 300, seed })),
  '`generateTable`, LRX 8': againstSearch(() => async () => generateTable(puzzle('lrx', 8))),
  '`verifyTable`': againstSearch(() => () => verifyTable(magicBoard)),
  '`exportTable`, C': againstSearch(() => () => exportTable(magicBoard, { language: 'c' })),
  '`loadTable`, Magic Board': loading('../data/magic-board.linked.msgpack'),
  '`loadTable`, LRX 10': loading('lrx-10.table'),
  '`hanoiDistance`, 50 disks': againstMap(() => queries(() => randomPegs(50), hanoiDistance)),
  '`hanoiMoves`, a move': againstMap(() => {
    const moves = hanoiMoves(randomPegs(100), randomPegs(100))
    return () => moves.next()
  }),
  '`hanoiDistance`, 1,000,000 disks': atTenTimes((disks) => {
    const [from, to] = hanoiPair(disks)
    return () => hanoiDistance(from, to)
  }),
  '`hanoiStateAfter`, 1,000,000 disks': atTenTimes((disks) => {
    const [from, to] = hanoiPair(disks)
    const step = hanoiDistance(from, to) / 3n
    return () => hanoiStateAfter(from, to, step)
  }),
}
