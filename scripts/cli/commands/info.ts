import { grouped } from '../../../generator/numbers.ts'
import { DIRECTIONS, slideOf } from '../../../generator/puzzle/grid.ts'
import { engineOf } from '../../../runtime/engine.ts'
import { printable } from '../../../runtime/error.ts'
import { areEqual } from '../../../runtime/permutation.ts'
import { permutationOf } from '../../../runtime/points.ts'
import { codeBits, countsFromSolved } from '../../../runtime/table/format.ts'
import { labelledAlphabet } from '../../../runtime/text/labels.ts'
import { createNotation } from '../../../runtime/text/state.ts'
import type { Puzzle } from '../../../runtime/types.ts'
import { EXIT, type Exit, FLAG, parse } from '../command.ts'
import { print, printJson } from '../io/output.ts'
import { coverageOf, openSolver, TABLE_OPTIONS } from '../io/table.ts'

const BAR_WIDTH = 50
const TARGETS = {
  any: 'any state',
  blank: 'any state with the blank where solved has it',
  solved: 'solved alone, since pieces look alike',
}

export async function run(args: string[]): Promise<Exit> {
  const { values } = parse(args, { ...TABLE_OPTIONS, json: FLAG })
  const solver = await openSolver(values)
  const { table, space } = engineOf(solver)
  const { puzzle, layout, depthCounts, hardest, codes } = table
  const states = depthCounts.reduce((sum, count) => sum + count)
  const diameter = depthCounts.length - 1
  const covers = coverageOf(table)
  const fromSolved = countsFromSolved(table)
  if (values.json) {
    const sizes = { layout, codeBytes: codes.length, indexes: space.size, states, diameter }
    printJson({ ...puzzle, solved: solver.solved, ...sizes, covers, fromSolved, depthCounts, hardest })
    return EXIT.answer
  }

  const bits = codeBits(puzzle, layout, space.size)
  const direction = fromSolved ? 'to reach from solved' : 'to solve'
  const facts = {
    puzzle: printable(puzzle.name ?? '(no name)'),
    pieces: puzzle.pieces,
    solved: solver.solved,
    moves: spellMoves(puzzle),
    layout: `${layout}, ${bits} bit${bits > 1 ? 's' : ''} for each of ${grouped(space.size)} indexes, ${grouped(codes.length)} bytes`,
    targets: TARGETS[covers],
    states: `${grouped(states)} reachable`,
    diameter,
    hardest: hardest.map((state, index) => (index ? state : `${state} (${direction})`)),
  }
  for (const [label, value] of Object.entries(facts)) {
    print(`${label.padEnd(10)}${[value].flat().join(`\n${' '.repeat(10)}`)}\n`)
  }
  print(`\n${chart(depthCounts)}`)
  return EXIT.answer
}

/** As a definition would give them. */
function spellMoves({ pieces, twists, moves, blank, grid = [] }: Puzzle): string[] {
  const positions = { pieces, twists }
  // Numbered pieces show a colour of their own at each point, so a permutation is a state of theirs.
  const { write } = createNotation(positions, labelledAlphabet(positions))
  const width = Math.max(...moves.map(({ name }) => name.length))
  return moves.map((move) => {
    const spelling =
      blank === undefined
        ? write(permutationOf(positions, move))
        : (DIRECTIONS.find((direction) => areEqual(move.state, slideOf(direction, grid))) ?? move.state)
    return `${move.name.padEnd(width)} ${spelling}`
  })
}

function chart(depthCounts: readonly number[]): string {
  const most = depthCounts.reduce((max, count) => Math.max(max, count))
  const row = (depth: string, count: string) =>
    `${depth.padStart(5)}  ${count.padStart(Math.max(6, grouped(most).length))}`
  const bar = (count: number) => '█'.repeat(Math.round((BAR_WIDTH * count) / most)) || '▏'
  const bars = depthCounts.map((count, depth) => `${row(`${depth}`, grouped(count))} ${bar(count)}\n`)
  return `${row('depth', 'states')}\n${bars.join('')}`
}
