import { grouped } from '../../../generator/numbers.ts'
import { directionOf } from '../../../generator/puzzle/slides.ts'
import { printable } from '../../../runtime/error.ts'
import { info } from '../../../runtime/info.ts'
import { codeBits, codesLength } from '../../../runtime/layouts/all.ts'
import { groundOf } from '../../../runtime/layouts/near/ground.ts'
import { anyPoser } from '../../../runtime/layouts/near/posers.ts'
import { permutationOf } from '../../../runtime/points.ts'
import { labelledAlphabet } from '../../../runtime/text/labels.ts'
import { createNotation } from '../../../runtime/text/state.ts'
import type { Near, Puzzle, Solver, Table } from '../../../runtime/types.ts'
import { EXIT, type Exit, FLAG, type Open, parse, TABLE_OPTIONS } from '../command.ts'
import { print, printJson } from '../io/output.ts'

const BAR_WIDTH = 50
const TARGETS = {
  any: 'any state',
  blank: 'any state with the blank where solved has it',
  solved: 'solved alone, since pieces look alike or are too many',
}

export async function run(args: string[], open: Open): Promise<Exit> {
  const { values } = parse(args, { ...TABLE_OPTIONS, json: FLAG })
  const solver = await open(values)
  const { puzzle, listing, near, depthCounts, hardest } = solver.table
  const { layout, indexes, states, diameter, reach, covers, fromSolved } = info(solver)
  // To ask a whole table for its codes would read them all.
  const codeBytes = indexes === null ? solver.table.codes.length : codesLength(puzzle, layout, indexes)
  if (values.json) {
    const sizes = { layout, codeBytes, indexes, states, diameter, reach, steps: near?.steps }
    printJson({ ...puzzle, solved: solver.solved, ...sizes, covers, fromSolved, depthCounts, hardest })
    return EXIT.answer
  }

  const goals = near ? 1 + (puzzle.goals?.length ?? 0) : depthCounts[0]
  const facts = {
    puzzle: printable(puzzle.name ?? '(no name)'),
    ...(!listing && { pieces: puzzle.pieces }),
    solved: solver.solved,
    moves: listing ? inLines(puzzle.moves.map(({ name }) => name)) : spellMoves(puzzle),
    layout: `${layout}, ${near ? `filters for the depths 0 to ${near.filters.length - 1}` : spellCodes(solver.table, indexes ?? 0)}, ${grouped(codeBytes)} bytes`,
    targets:
      covers === 'goals' ? `the nearest of its goals, of which there are ${grouped(goals)}` : TARGETS[covers],
    ...(near ? nearFacts(solver.table, near) : wholeFacts(solver)),
  }
  for (const [label, value] of Object.entries(facts)) {
    print(`${label.padEnd(10)}${[value].flat().join(`\n${' '.repeat(10)}`)}\n`)
  }
  print(`\n${near ? chart('steps', near.steps) : chart('states', depthCounts)}`)
  return EXIT.answer
}

function spellCodes({ puzzle, layout }: Table, indexes: number): string {
  const bits = codeBits(puzzle, layout, indexes)
  return `${bits} bit${bits > 1 ? 's' : ''} for each of ${grouped(indexes)} indexes`
}

function wholeFacts(solver: Solver) {
  const { listing, hardest } = solver.table
  const { indexes, states, diameter, fromSolved } = info(solver)
  const deadEnds = Number(indexes) - Number(states)
  return {
    states: `${grouped(Number(states))} ${listing ? `that can be solved, and ${grouped(deadEnds)} dead ends` : 'reachable'}`,
    diameter,
    hardest: hardest.map((state, index) =>
      index ? state : `${state} (${fromSolved ? 'to reach from solved' : 'to solve'})`,
    ),
  }
}

function nearFacts(table: Table, { steps }: Near) {
  const { allowance } = groundOf(table.puzzle, anyPoser(table))
  const cost = steps[steps.length - 1]
  return {
    reach: `sure to find an answer of ${steps.length - 1} moves; a longer one may be too far`,
    cost: `up to ${grouped(cost)} steps there, of the ${grouped(allowance)} that take about a second`,
  }
}

/** As a definition would give them. */
function spellMoves({ pieces, twists, moves, blank, grid }: Puzzle): string[] {
  const positions = { pieces, twists }
  // Numbered pieces show a colour of their own at each point, so a permutation is a state of theirs.
  const { write } = createNotation(positions, labelledAlphabet(positions))
  const width = Math.max(...moves.map(({ name }) => name.length))
  return moves.map((move) => {
    const spelling =
      blank === undefined
        ? write(permutationOf(positions, move))
        : (directionOf(move.state, grid) ?? move.state)
    return `${move.name.padEnd(width)} ${spelling}`
  })
}

function inLines(words: string[]): string[] {
  return words.join(' ').match(/\S.{0,68}\S(?= |$)|\S+/gu) ?? []
}

function chart(heading: string, depthCounts: readonly number[]): string {
  const most = depthCounts.reduce((max, count) => Math.max(max, count), 1)
  const row = (depth: string, count: string) =>
    `${depth.padStart(5)}  ${count.padStart(Math.max(6, grouped(most).length))}`
  const bar = (count: number) => '█'.repeat(Math.round((BAR_WIDTH * count) / most)) || '▏'
  const bars = depthCounts.map((count, depth) => `${row(`${depth}`, grouped(count))} ${bar(count)}\n`)
  return `${row('depth', heading)}\n${bars.join('')}`
}
