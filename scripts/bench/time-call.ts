// Times one row of calls.ts, and prints its Timing as JSON. Usage: node time-call.mjs NAME
import { CALLS, type Call } from './calls.ts'
import { median, type Timing } from './report.ts'

const ROUNDS = 5
const ROUND_MS = 40
/** Enough for quick calls to have met every answer. */
const WARM_UP_MS = 250

async function seconds(call: Call, count: number): Promise<number> {
  const isAsync = call.constructor.name === 'AsyncFunction'
  const start = performance.now()
  for (let index = 0; index < count; index++) {
    if (isAsync) await call(index)
    else call(index)
  }
  return (performance.now() - start) / 1000
}

/** Warms the call up, and returns how many calls fill a round. */
async function calibrate(call: Call): Promise<number> {
  for (let count = 1; ; count *= 2) {
    const elapsed = 1000 * (await seconds(call, count))
    if (elapsed > WARM_UP_MS / 2) return Math.ceil((count * ROUND_MS) / elapsed)
  }
}

const calls = await CALLS[process.argv[2]].prepare()
const counts = [await calibrate(calls[0]), await calibrate(calls[1])]
const samples: number[][] = [[], []]
for (let round = 0; round < ROUNDS; round++) {
  for (const side of [0, 1]) samples[side].push((await seconds(calls[side], counts[side])) / counts[side])
}
const timing: Timing = { seconds: median(samples[0]), baseline: median(samples[1]) }
console.log(JSON.stringify(timing))
