import { grouped } from '../../../generator/numbers.ts'
import { directionOf } from '../../../generator/puzzle/slides.ts'
import { printable } from '../../../runtime/error.ts'
import { info } from '../../../runtime/info.ts'
import { codeBits } from '../../../runtime/layouts/all.ts'
import { permutationOf } from '../../../runtime/points.ts'
import { labelledAlphabet } from '../../../runtime/text/labels.ts'
import { createNotation } from '../../../runtime/text/state.ts'
import type { Puzzle } from '../../../runtime/types.ts'
import { EXIT, type Exit, FLAG, type Open, parse, TABLE_OPTIONS } from '../command.ts'
import { print, printJson } from '../io/output.ts'

const BAR_WIDTH = 50
const TARGETS = {
  any: 'any state',
  blank: 'any state with the blank where solved has it',
  solved: 'solved alone, since pieces look alike',
}

export async function run(args: string[], open: Open): Promise<Exit> {
  const { values } = parse(args, { ...TABLE_OPTIONS, json: FLAG })
  const solver = await open(values)
  const { puzzle, listing, depthCounts, hardest, codes } = solver.table
  const { layout, indexes, states, diameter, covers, fromSolved } = info(solver)
  if (values.json) {
    const sizes = { layout, codeBytes: codes.length, indexes, states, diameter }
    printJson({ ...puzzle, solved: solver.solved, ...sizes, covers, fromSolved, depthCounts, hardest })
    return EXIT.answer
  }

  const bits = codeBits(puzzle, layout, indexes)
  const direction = fromSolved ? 'to reach from solved' : 'to solve'
  const facts = {
    puzzle: printable(puzzle.name ?? '(no name)'),
    ...(!listing && { pieces: puzzle.pieces }),
    solved: solver.solved,
    moves: listing ? inLines(puzzle.moves.map(({ name }) => name)) : spellMoves(puzzle),
    layout: `${layout}, ${bits} bit${bits > 1 ? 's' : ''} for each of ${grouped(indexes)} indexes, ${grouped(codes.length)} bytes`,
    targets:
      covers === 'goals'
        ? `the nearest of its goals, of which there are ${grouped(depthCounts[0])}`
        : TARGETS[covers],
    states: `${grouped(states)} ${listing ? `that can be solved, and ${grouped(indexes - states)} dead ends` : 'reachable'}`,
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

function chart(depthCounts: readonly number[]): string {
  const most = depthCounts.reduce((max, count) => Math.max(max, count))
  const row = (depth: string, count: string) =>
    `${depth.padStart(5)}  ${count.padStart(Math.max(6, grouped(most).length))}`
  const bar = (count: number) => '█'.repeat(Math.round((BAR_WIDTH * count) / most)) || '▏'
  const bars = depthCounts.map((count, depth) => `${row(`${depth}`, grouped(count))} ${bar(count)}\n`)
  return `${row('depth', 'states')}\n${bars.join('')}`
}
