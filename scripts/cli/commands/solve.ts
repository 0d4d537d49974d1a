import { existsSync } from 'node:fs'
import { describe, ShortlexError } from '../../../runtime/error.ts'
import { NO_ANSWER } from '../../../runtime/text/moves.ts'
import type { Solver } from '../../../runtime/types.ts'
import { atMostOne, EXIT, type Exit, FLAG, type Open, parse, TABLE_OPTIONS, TEXT, usage } from '../command.ts'
import { type Given, readCases } from '../io/cases.ts'
import { jsonPrinter, textPrinter } from '../io/judge.ts'
import { print, printJson } from '../io/output.ts'

const JUDGES = new Map<string, Given>([
  ['hdu', 'pairs'],
  ['usaco', 'targets'],
  ['states', 'starts'],
])

export async function run(args: string[], open: Open): Promise<Exit> {
  const options = { ...TABLE_OPTIONS, scramble: TEXT, input: TEXT, judge: TEXT, json: FLAG, show: FLAG }
  const expected = 'STATE, or FROM and TO, each in one argument, or none; quote what has spaces'
  const { values, positionals } = parse(args, options, [0, 1, 2], expected)
  const { scramble, input, judge = 'hdu', json, show } = values
  const given = JUDGES.get(judge)
  if (!given) throw usage(`got --judge ${describe(judge)}, expected one of ${[...JUDGES.keys()].join(', ')}`)
  if (scramble !== undefined && positionals.length)
    throw usage('got states and --scramble, expected only one of them; put a scramble with spaces in quotes')
  atMostOne({ states: positionals[0], '--scramble': scramble, '--input': input })
  atMostOne({ '--json': json, '--show': show })
  const withLength = judge === 'usaco'
  if (withLength && (positionals.length === 1 || scramble !== undefined))
    throw usage('got a state to solve and --judge usaco, which starts from solved, expected FROM and TO')

  const solver = await open(values)
  const paint = show ? await (await import('../rest.ts')).boardPainter() : undefined

  function answer(from: string, to: string): void {
    const [moves, distance] = [solver.solve(from, to), solver.distance(from, to)]
    if (json) printJson({ from: solver.apply(from, []), to: solver.apply(to, []), moves, distance })
    else if (moves === null) print(`${NO_ANSWER}\n`)
    else print(withLength ? `${distance}\n${moves}\n` : `${moves}\n`)
    if (paint) print(paint(solver, from, solver.path(from, to) ?? []))
  }

  if (positionals.length === 1) refuseFile(solver, positionals[0])
  if (scramble !== undefined) answer(solver.apply(solver.solved, scramble), solver.solved)
  else if (positionals.length) answer(positionals[0], positionals[1] ?? solver.solved)
  else if (show) readCases(input, solver, given, { onCase: answer })
  else readCases(input, solver, given, json ? jsonPrinter(solver) : textPrinter(solver, withLength))
  return EXIT.answer
}

/** A state comes before a file of the same name. */
function refuseFile(solver: Solver, argument: string): void {
  try {
    solver.apply(argument, [])
  } catch (error) {
    if (!(error instanceof ShortlexError && existsSync(argument))) throw error
    throw usage(`got the file ${describe(argument)}, expected a state: a file of cases goes after --input`)
  }
}
