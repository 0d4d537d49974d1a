import { engineOf } from '../../../runtime/engine.ts'
import { describe } from '../../../runtime/error.ts'
import type { Look } from '../../../runtime/text/alphabet.ts'
import { NO_ANSWER } from '../../../runtime/text/moves.ts'
import { atMostOne, EXIT, type Exit, FLAG, parse, TEXT, usage } from '../command.ts'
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
  const engine = engineOf(solver)
  const { read, write } = engine.notation
  const withLength = judge === 'usaco'
  const draw = show ? await import('../rest.ts') : undefined

  function answer(start: Look, target: Look): void {
    const [from, to] = [write(start), write(target)]
    const [moves, distance] = [solver.solve(from, to), solver.distance(from, to)]
    if (json) printJson({ from, to, moves, distance })
    else print(`${withLength && moves !== null ? `${distance}\n` : ''}${moves ?? NO_ANSWER}\n`)
    if (draw) print(draw.drawBoards(solver, from, solver.path(from, to) ?? []))
  }

  if (positionals.length) {
    const [from, to] = positionals.map((text) => read(text, engine.space.alphabet.solved.slice()))
    answer(from, to)
  } else readPairs(input, engine, withLength, answer)
  return EXIT.answer
}
