import { printable } from '../../../runtime/error.ts'
import { factorial } from '../../../runtime/spaces/cantor.ts'
import { codeBits } from '../../../runtime/table/format.ts'
import { statesOf } from '../../../runtime/text/moves.ts'
import { formatState } from '../../../runtime/text/state.ts'
import { EXIT, type Exit, FLAG, parse, TEXT } from '../command.ts'
import { print, printJson } from '../io/output.ts'
import { grouped } from '../io/progress.ts'
import { openSolver } from '../io/table.ts'

const BAR_WIDTH = 50

export async function run(args: string[]): Promise<Exit> {
  const { values } = parse(args, { table: TEXT, json: FLAG })
  const { puzzle, layout, depthCounts, hardest, codes } = (await openSolver(values.table)).table
  const states = depthCounts.reduce((sum, count) => sum + count)
  const diameter = depthCounts.length - 1
  if (values.json) {
    printJson({ ...puzzle, layout, codeBytes: codes.length, states, diameter, depthCounts, hardest })
    return EXIT.answer
  }

  const facts = {
    puzzle: printable(puzzle.name ?? '(no name)'),
    pieces: puzzle.pieces,
    moves: statesOf(puzzle).map((state, move) => `${puzzle.moves[move].name} ${formatState(state)}`),
    layout: `${layout}, ${codeBits(puzzle, layout)} bits a state, ${grouped(codes.length)} bytes`,
    states: `${grouped(states)} reachable of ${grouped(factorial(puzzle.pieces))}`,
    diameter,
    hardest: hardest.map((state, index) => (index ? state : `${state} (to reach from solved)`)),
  }
  for (const [label, value] of Object.entries(facts)) {
    print(`${label.padEnd(10)}${[value].flat().join(`\n${' '.repeat(10)}`)}\n`)
  }
  print(`\n${chart(depthCounts)}`)
  return EXIT.answer
}

function chart(depthCounts: readonly number[]): string {
  const most = depthCounts.reduce((max, count) => Math.max(max, count))
  const row = (depth: string, count: string) =>
    `${depth.padStart(5)}  ${count.padStart(Math.max(6, grouped(most).length))}`
  const bar = (count: number) => '█'.repeat(Math.round((BAR_WIDTH * count) / most)) || '▏'
  const bars = depthCounts.map((count, depth) => `${row(`${depth}`, grouped(count))} ${bar(count)}\n`)
  return `${row('depth', 'states')}\n${bars.join('')}`
}
