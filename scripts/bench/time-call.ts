// Times one row of calls.ts, and prints its Timing as JSON. Usage: node time-call.mjs NAME
import { CALLS, type Call } from './calls.ts'
import { times } from './inputs.ts'
import { median, type Timing } from './report.ts'

const ROUNDS = 5
const ROUND_SECONDS = 0.3

/** Goes on from input to input, so that no round meets only what the last one left in the caches. */
function createTimer(call: Call): () => number {
  let index = 0
  const time = (count: number) => {
    const start = performance.now()
    for (const end = index + count; index < end; index++) call(index)
    return (performance.now() - start) / 1000
  }
  // This warms the call up too.
  let count = 1
  while (time(count) < ROUND_SECONDS / 2 || count < 32) count *= 2
  return () => time(count) / count
}

const row = CALLS[process.argv[2]]
const ours = createTimer(await row.prepare())
const theirs = row.baseline && createTimer(row.baseline())
const rounds = times(ROUNDS, () => [ours(), theirs?.() ?? 0])
const [seconds, baseline] = [0, 1].map((side) => median(rounds.map((round) => round[side])))
console.log(JSON.stringify({ seconds, baseline } satisfies Timing))
