// The rows that draw levels through the command, each at the depth where that takes longest.
import { $, fs } from 'zx'
import { PUZZLES } from './puzzles.ts'
import type { Row, Timing } from './report.ts'
import { CLI, timeProcess } from './time-process.ts'

const shortlex = CLI.split(' ')

/** The puzzle is a definition, or the name of a shipped one. */
function slowestDepth(puzzle: string | object, layout: string): Timing {
  const source = typeof puzzle === 'string' ? puzzle : 'levels.json'
  if (source !== puzzle) fs.writeJsonSync(source, puzzle)
  $.sync`${shortlex} generate ${source} --layout ${layout} --output levels.table`
  const { depthCounts } = $.sync`${shortlex} info --table levels.table --json`.json<{
    depthCounts: number[]
  }>()
  const timings = depthCounts.map((states, depth) => {
    const line = `shortlex sample --table levels.table --depth ${depth} --count ${Math.min(10, states)} --seed 0`
    return timeProcess({ line, runs: 1 })
  })
  fs.removeSync('levels.table')
  return timings.reduce((slowest, timing) => (timing.seconds > slowest.seconds ? timing : slowest))
}

const tenLevels = (title: string, puzzle: string | object, slow = false): Row[] =>
  ['packed', 'depths'].map((layout) => ({
    name: `ten levels of the slowest depth, ${title}, ${layout}`,
    targetSeconds: 1,
    slow,
    time: () => slowestDepth(puzzle, layout),
  }))

export const LEVELS: Row[] = [
  ...tenLevels('LRX 10', 'lrx-10'),
  ...tenLevels('skewb', 'skewb'),
  ...tenLevels('sliding 4x4 in three colours', PUZZLES['sliding-colours']),
  // The slowest kind: alike pieces, with just too few indexes for a list.
  ...tenLevels('the same with 8, 4 and 3 tiles', {
    ...PUZZLES['sliding-colours'],
    solved: 'AAAAAAAABBBBCCCX',
  }),
  ...tenLevels('LRX 12', PUZZLES['lrx-12'], true),
  {
    name: 'the first of 10 million samples, LRX 11',
    targetSeconds: 0.25,
    time: () => timeProcess({ line: 'shortlex sample --table lrx-11.table --count 10000000 | head -1' }),
  },
]
