import { engineOf } from '../../../runtime/engine.ts'
import { printable } from '../../../runtime/error.ts'
import { codeBits } from '../../../runtime/table/format.ts'
import { EXIT, type Exit, FLAG, parse, TEXT } from '../command.ts'
import { print, printJson } from '../io/output.ts'
import { grouped } from '../io/progress.ts'
import { openSolver } from '../io/table.ts'

const BAR_WIDTH = 50

export async function run(args: string[]): Promise<Exit> {
  const { values } = parse(args, { table: TEXT, json: FLAG })
  const { table, space } = engineOf(await openSolver(values.table))
  const { puzzle, layout, depthCounts, hardest, codes } = table
  const states = depthCounts.reduce((sum, count) => sum + count)
  const diameter = depthCounts.length - 1
  if (values.json) {
    printJson({ ...puzzle, layout, codeBytes: codes.length, states, diameter, depthCounts, hardest })
    return EXIT.answer
  }

  const facts = {
    puzzle: printable(puzzle.name ?? '(no name)'),
    pieces: puzzle.pieces,
    moves: puzzle.moves.map(({ name, state }) => `${name} ${state.join(puzzle.pieces > 9 ? ',' : '')}`),
    layout: `${layout}, ${codeBits(puzzle, layout, space.size)} bits a state, ${grouped(codes.length)} bytes`,
    states: `${grouped(states)} reachable of ${grouped(space.size)}`,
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
