import { existsSync } from 'node:fs'
import { engineOf } from '../../../runtime/engine.ts'
import { describe, ShortlexError } from '../../../runtime/error.ts'
import { NO_ANSWER } from '../../../runtime/text/moves.ts'
import type { Solver } from '../../../runtime/types.ts'
import { atMostOne, EXIT, type Exit, FLAG, type Open, parse, TABLE_OPTIONS, TEXT, usage } from '../command.ts'
import { type Given, type Listener, readCases } from '../io/cases.ts'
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
  const { scramble, input, judge, json, show } = values
  if (judge !== undefined && !JUDGES.has(judge))
    throw usage(`got --judge ${describe(judge)}, expected one of ${[...JUDGES.keys()].join(', ')}`)
  if (scramble !== undefined && positionals.length)
    throw usage('got states and --scramble, expected only one of them; put a scramble with spaces in quotes')
  atMostOne({ states: positionals[0], '--scramble': scramble, '--input': input })
  atMostOne({ '--json': json, '--show': show })
  const withLength = judge === 'usaco'
  if (withLength && (positionals.length === 1 || scramble !== undefined))
    throw usage('got a state to solve and --judge usaco, which starts from solved, expected FROM and TO')

  const solver = await open(values)
  const { covers, alphabet } = engineOf(solver).reader.space
  const hasGoals = covers === 'goals'
  const given = JUDGES.get(judge ?? '') ?? (hasGoals ? 'starts' : 'pairs')
  if (hasGoals && given !== 'starts')
    throw usage(`got --judge ${judge}, which reads targets, expected states for a table with goals`)
  const paint = show ? await (await import('../rest.ts')).boardPainter() : undefined

  function answer(from: string, to?: string): void {
    const [moves, distance] = [solver.solve(from, to), solver.distance(from, to)]
    const reached = () => (moves === null ? null : solver.apply(from, moves))
    const end = () => (hasGoals ? reached() : solver.apply(to ?? solver.solved, []))
    if (json) printJson({ from: solver.apply(from, []), to: end(), moves, distance })
    else if (moves === null) print(`${NO_ANSWER}\n`)
    else print(withLength ? `${distance}\n${moves}\n` : `${moves}\n`)
    if (paint) print(paint(solver, from, solver.path(from, to) ?? []))
  }

  function listener(): Listener {
    if (show || (json && hasGoals)) return { onCase: (from, to) => answer(from, hasGoals ? undefined : to) }
    return json ? jsonPrinter(solver) : textPrinter(solver, withLength)
  }

  if (positionals.length === 1) refuseFile(solver, positionals[0])
  if (scramble !== undefined) answer(solver.apply(solver.solved, scramble))
  else if (positionals.length) answer(positionals[0], positionals[1])
  else if (alphabet.notation) (await (await import('../rest.ts')).lineReader())(input, solver, listener())
  else readCases(input, solver, given, listener())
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
