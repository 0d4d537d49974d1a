import { existsSync } from 'node:fs'
import { solutions } from '../../../runtime/best.ts'
import { describe, ShortlexError } from '../../../runtime/error.ts'
import { info } from '../../../runtime/info.ts'
import { NO_ANSWER, separatorOf } from '../../../runtime/text/moves.ts'
import type { Solver } from '../../../runtime/types.ts'
import { atMostOne, type Exit, FLAG, type Open, parse, QUERY_OPTIONS, TEXT, usage } from '../command.ts'
import { type Given, type Listener, readCases } from '../io/cases.ts'
import { watchForTooFar } from '../io/far.ts'
import { jsonPrinter, textPrinter } from '../io/judge.ts'
import { flush, print, printJson } from '../io/output.ts'

const JUDGES = new Map<string, Given>([
  ['hdu', 'pairs'],
  ['usaco', 'targets'],
  ['states', 'starts'],
])

export async function run(args: string[], open: Open): Promise<Exit> {
  const options = {
    ...QUERY_OPTIONS,
    scramble: TEXT,
    input: TEXT,
    judge: TEXT,
    all: FLAG,
    json: FLAG,
    show: FLAG,
  }
  const expected = 'STATE, or FROM and TO, each in one argument, or none; quote what has spaces'
  const { values, positionals } = parse(args, options, [0, 1, 2], expected)
  const { scramble, input, judge, all, json, show } = values
  if (judge !== undefined && !JUDGES.has(judge))
    throw usage(`got --judge ${describe(judge)}, expected one of ${[...JUDGES.keys()].join(', ')}`)
  if (scramble !== undefined && positionals.length)
    throw usage('got states and --scramble, expected only one of them; put a scramble with spaces in quotes')
  atMostOne({ states: positionals[0], '--scramble': scramble, '--input': input })
  atMostOne({ '--json': json, '--show': show })
  atMostOne({ '--all': all, '--show': show })
  const withLength = judge === 'usaco'
  if (withLength && (positionals.length === 1 || scramble !== undefined))
    throw usage('got a state to solve and --judge usaco, which starts from solved, expected FROM and TO')

  const solver = await open(values)
  const { puzzle, listing, near } = solver.table
  const hasGoals = info(solver).covers === 'goals'
  const given = JUDGES.get(judge ?? '') ?? (hasGoals ? 'starts' : 'pairs')
  if (hasGoals && given !== 'starts')
    throw usage(`got --judge ${judge}, which reads targets, expected states for a table with goals`)
  const paint = show ? await (await import('../rest.ts')).boardPainter() : undefined

  const separator = separatorOf(puzzle)
  const far = watchForTooFar(json)
  let cases = 0

  /** With goals, an answer's end is the goal that it reaches. */
  function endsOf(from: string, to: string | undefined, moves: string | null) {
    const start = solver.apply(from, [])
    if (hasGoals) return { from: start, to: moves === null ? null : solver.apply(from, moves) }
    return { from: start, to: solver.apply(to ?? solver.solved, []) }
  }

  function printAnswers(from: string, to?: string): void {
    const path = solver.path(from, to)
    const distance = path?.length ?? null
    if (path && withLength && !json) print(`${distance}\n`)
    for (const moves of path && all ? solutions(solver, from, to) : [path?.join(separator) ?? null]) {
      if (json) printJson({ ...endsOf(from, to, moves), moves, distance })
      else print(`${moves ?? NO_ANSWER}\n`)
      // The next may be a second away.
      if (near) flush()
    }
    if (paint) print(paint(solver, from, path ?? []))
  }

  function answer(from: string, to?: string): void {
    if (all && !json && cases++) print('\n')
    far.attempt(
      () => printAnswers(from, to),
      () => endsOf(from, to, null),
    )
  }

  /** The printers are quicker, where a case is one look-up that cannot fail. */
  function listener(): Listener {
    const isPlain = !(show || all || near || values['max-depth'] !== undefined || (json && hasGoals))
    if (isPlain) return json ? jsonPrinter(solver) : textPrinter(solver, withLength)
    return { onCase: (from, to) => answer(from, hasGoals ? undefined : to) }
  }

  if (positionals.length === 1) refuseFile(solver, positionals[0])
  if (scramble !== undefined) answer(solver.apply(solver.solved, scramble))
  else if (positionals.length) answer(positionals[0], positionals[1])
  else if (listing) (await (await import('../rest.ts')).lineReader())(input, solver, listener())
  else readCases(input, solver, given, listener())
  return far.exit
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
