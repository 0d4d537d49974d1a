import { describe } from '../../../runtime/error.ts'
import { identity, rankFrom } from '../../../runtime/spaces/cantor.ts'
import { formatState, parseState } from '../../../runtime/text/state.ts'
import { atMostOne, EXIT, type Exit, FLAG, parse, TEXT, usage } from '../command.ts'
import { judgePrinter } from '../io/judge.ts'
import { print, printJson } from '../io/output.ts'
import { readPairs } from '../io/pairs.ts'
import { openSolver } from '../io/table.ts'

export async function run(args: string[]): Promise<Exit> {
  const options = { input: TEXT, judge: TEXT, table: TEXT, json: FLAG, show: FLAG }
  const { values, positionals } = parse(args, options, [0, 2], 'FROM and TO, each in one argument, or none')
  const { input, judge = 'hdu', json, show } = values
  if (judge !== 'hdu' && judge !== 'usaco')
    throw usage(`got --judge ${describe(judge)}, expected hdu or usaco`)
  atMostOne({ states: positionals[0], '--input': input })
  atMostOne({ '--json': json, '--show': show })

  const solver = await openSolver(values.table)
  const { puzzle } = solver.table
  const withLength = judge === 'usaco'
  const printRanks = judgePrinter(solver.table, withLength, !positionals.length)
  const draw = show ? await import('../rest.ts') : undefined

  function answer(start: Uint8Array, target: Uint8Array): void {
    const [from, to] = [formatState(start), formatState(target)]
    if (json) printJson({ from, to, moves: solver.solve(from, to), distance: solver.distance(from, to) })
    else printRanks(Int32Array.of(rankFrom(start)(target)))
    if (draw) print(draw.drawBoards(solver, from, solver.path(from, to) ?? []))
  }

  if (positionals.length) {
    const [from, to] = positionals.map((text) => parseState(text, puzzle, identity(puzzle.pieces)))
    answer(from, to)
  } else {
    const listener = json || show ? { onStates: answer } : { onRanks: printRanks }
    readPairs({ path: input, puzzle, targetsOnly: withLength, ...listener })
  }
  return EXIT.answer
}
