import { sample } from '../../../runtime/sample.ts'
import { digits, EXIT, type Exit, FLAG, parse, required, TEXT, wholeNumber } from '../command.ts'
import { print, printJson } from '../io/output.ts'
import { openSolver } from '../io/table.ts'

export async function run(args: string[]): Promise<Exit> {
  const options = { depth: TEXT, count: TEXT, seed: TEXT, 'from-solved': FLAG, table: TEXT, json: FLAG }
  const { values } = parse(args, options)
  const depth = Number(digits('depth', required('depth', values.depth)))
  const count = wholeNumber('count', values.count)
  const seed = wholeNumber('seed', values.seed)
  const solver = await openSolver(values.table)
  for (const state of sample(solver, { depth, count, seed, fromSolved: values['from-solved'] })) {
    if (values.json) printJson({ state, depth })
    else print(`${state}\n`)
  }
  return EXIT.answer
}
