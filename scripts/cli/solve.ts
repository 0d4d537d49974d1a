import { describe } from '../../runtime/error.ts'
import { identity, locate, rankAs, relabel, unrank } from '../../runtime/rank.ts'
import { formatState, parseState } from '../../runtime/state.ts'
import type { Solver } from '../../runtime/types.ts'
import { atMostOne, EXIT, type Exit, FLAG, parse, TEXT, usage } from './command.ts'
import { judgePrinter } from './judge.ts'
import { print, printJson } from './output.ts'
import { readPairs } from './pairs.ts'
import { openSolver } from './table.ts'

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
  const labels = identity(puzzle.pieces)
  const withLength = judge === 'usaco'
  const printMoves = judgePrinter(solver.table, withLength, !positionals.length)
  let answer = printMoves
  if (json)
    answer = withStates(labels, (from, to) =>
      printJson({ from, to, moves: solver.solve(from, to), distance: solver.distance(from, to) }),
    )
  if (show) {
    const { drawBoards } = await import('./draw.ts')
    const draw = withStates(labels, (from, to) =>
      print(drawBoards(solver, from, solver.path(from, to) ?? [])),
    )
    answer = (ranks) => {
      printMoves(ranks)
      draw(ranks)
    }
  }

  if (positionals.length) {
    const [from, to] = positionals.map((text) => parseState(text, puzzle, identity(puzzle.pieces)))
    locate(labels, from)
    answer(Int32Array.of(rankAs(labels, to)))
  } else {
    readPairs({
      path: input,
      puzzle,
      labels,
      targetsOnly: withLength,
      answer,
      oneByOne: answer !== printMoves,
    })
  }
  return EXIT.answer
}

/** Gets the two states back from the labels of the one and the rank of the other. */
function withStates(labels: Uint8Array, answer: (from: string, to: string) => void) {
  const [start, target] = [identity(labels.length), identity(labels.length)]
  return (ranks: Int32Array) => {
    locate(start, labels)
    for (const rank of ranks)
      answer(formatState(start), formatState(relabel(start, unrank(rank, target), target)))
  }
}
