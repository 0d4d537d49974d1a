import { info } from '../../../runtime/info.ts'
import { sampleLazily } from '../../../runtime/sample/sample.ts'
import { scramble } from '../../../runtime/scramble.ts'
import {
  atMostOne,
  type Exit,
  FLAG,
  NO_ARGUMENTS,
  type Open,
  parse,
  QUERY_OPTIONS,
  TEXT,
  usage,
  wholeNumber,
} from '../command.ts'
import { watchForTooFar } from '../io/far.ts'
import { flush, print, printJson } from '../io/output.ts'

/** Rare states would take seconds to fill the output's buffer. */
const FLUSH_MILLISECONDS = 50

export async function run(args: string[], open: Open): Promise<Exit> {
  const options = {
    ...QUERY_OPTIONS,
    depth: TEXT,
    'min-depth': TEXT,
    count: TEXT,
    seed: TEXT,
    'from-solved': FLAG,
    scramble: FLAG,
    json: FLAG,
  }
  const { values } = parse(args, options, [0], `${NO_ARGUMENTS}; how many to draw goes after --count`)
  const { seed, 'from-solved': fromSolved } = values
  const depth = wholeNumber('depth', values.depth)
  const minDepth = wholeNumber('min-depth', values['min-depth'])
  const count = wholeNumber('count', values.count)
  atMostOne({ '--depth': depth, '--min-depth': minDepth })
  // Most likely a shell variable that was never set, and every run would draw the same.
  if (seed === '') throw usage('got an empty --seed, expected a number or some text')

  const solver = await open(values)
  const isFromSolved = fromSolved && info(solver).fromSolved
  const depthOf = (state: string) =>
    isFromSolved ? solver.distance(solver.solved, state) : solver.distance(state)
  let flushed = 0
  function printAnswer(state: string): void {
    const moves = values.scramble ? scramble(solver, state) : undefined
    if (values.json) printJson({ state, depth: depth ?? depthOf(state), scramble: moves })
    else print(`${moves}\n`)
  }
  const far = watchForTooFar(values.json)
  for (const state of sampleLazily(solver, { depth, minDepth, count, seed, fromSolved })) {
    if (values.json || values.scramble)
      far.attempt(
        () => printAnswer(state),
        () => ({ state }),
      )
    else print(`${state}\n`)
    if (Date.now() - flushed < FLUSH_MILLISECONDS) continue
    flush()
    flushed = Date.now()
  }
  return far.exit
}
