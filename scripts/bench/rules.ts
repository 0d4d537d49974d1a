// The rows for rules and goals that no single call makes up.
import { generateTable, type PuzzleRules } from 'shortlex/generator'
import { loadTable } from 'shortlex/table'
import { mapSearch } from './baselines/rules-map.ts'
import { randomState, times } from './inputs.ts'
import { PUZZLES } from './puzzles.ts'
import { median, type Row, type Timing } from './report.ts'

const PEGS = ['A', 'B', 'C', 'D']

/** A state is each disk's peg, smallest first. */
const FOUR_PEGS: PuzzleRules = {
  starts: ['A'.repeat(10)],
  next(state) {
    const moves: Record<string, string> = {}
    const tops = PEGS.map((peg) => `${state}${peg}`.indexOf(peg))
    tops.forEach((disk, from) => {
      tops.forEach((top, to) => {
        if (disk < top) moves[PEGS[from] + PEGS[to]] = state.slice(0, disk) + PEGS[to] + state.slice(disk + 1)
      })
    })
    return moves
  },
  isSolved: (state) => state === 'DDDDDDDDDD',
}

/** Takes turns, so that both meet the same machine. */
async function contest(rounds: number, ...sides: (() => unknown)[]): Promise<Timing> {
  const samples = sides.map((): number[] => [])
  for (let round = 0; round < rounds; round++) {
    for (const [side, work] of sides.entries()) {
      const start = performance.now()
      await work()
      samples[side].push((performance.now() - start) / 1000)
    }
  }
  const [seconds, baseline] = samples.map(median)
  return { seconds, baseline }
}

const manyGoals = () => ({ ...PUZZLES['lrx-11'], goals: times(100_000, () => randomState(11)) })

export const RULES_AND_GOALS: Row[] = [
  {
    name: 'the table for Hanoi with four pegs and 10 disks',
    against: 'a `Map` search of every state',
    target: 1.5,
    async time() {
      let file: Uint8Array = new Uint8Array()
      const [start] = FOUR_PEGS.starts
      const generate = async () => (file = await generateTable(FOUR_PEGS))
      const timing = await contest(3, generate, () => mapSearch(FOUR_PEGS, start, () => false))
      if (loadTable(file).distance(start) !== 49) throw new Error('ten disks on four pegs take 49 moves')
      return timing
    },
  },
  {
    name: 'the table for `lrx-11` with 100,000 goals',
    against: 'one goal',
    time() {
      const definition = manyGoals()
      return contest(
        3,
        () => generateTable(definition),
        () => generateTable(PUZZLES['lrx-11']),
      )
    },
  },
  {
    name: '`loadTable` of that table',
    against: 'one goal',
    async time() {
      const files = [await generateTable(manyGoals()), await generateTable(PUZZLES['lrx-11'])]
      return contest(21, ...files.map((file) => () => loadTable(file)))
    },
  },
]
