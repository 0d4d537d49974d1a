import { describe } from '../../runtime/error.ts'
import { separatorOf } from '../../runtime/moves.ts'
import { factorial, identity, invert, locate, rankAs, relabel, unrank } from '../../runtime/rank.ts'
import { formatState, parseState } from '../../runtime/state.ts'
import type { Solver, Table } from '../../runtime/types.ts'
import { createWalker } from '../../runtime/walk.ts'
import { atMostOne, EXIT, type Exit, FLAG, parse, TEXT, usage } from './command.ts'
import { print, printJson, rememberingPrinter } from './output.ts'
import { readPairs } from './pairs.ts'
import { openSolver } from './table.ts'

/** The most memory that remembered answers may take. */
const MAX_REMEMBERED_BYTES = 16 << 20
const MAX_REMEMBERED_ANSWER = 1024
const UNREACHABLE_LINE = 'unreachable\n'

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
  let answer = judgeAnswer(solver.table, withLength, !positionals.length)
  if (json) answer = withStates(labels, (from, to) => printJson(jsonAnswer(solver, from, to)))
  if (show) {
    const { drawBoards } = await import('./draw.ts')
    const printMoves = answer
    answer = withStates(labels, (from, to, rank) => {
      printMoves(rank)
      print(drawBoards(solver, from, solver.path(from, to) ?? []))
    })
  }

  if (positionals.length) {
    const [from, to] = positionals.map((text) => parseState(text, puzzle, identity(puzzle.pieces)))
    locate(labels, from)
    answer(rankAs(labels, to))
  } else {
    readPairs({ path: input, puzzle, labels, targetsOnly: withLength, answer })
  }
  return EXIT.answer
}

/** The judge's output depends on the rank alone, so a batch on a small table spells each once. */
function judgeAnswer(table: Table, withLength: boolean, isBatch: boolean): (rank: number) => void {
  const { puzzle, depthCounts } = table
  const { walk, spell } = createWalker(table)
  const line = (length: number, moves: string) => (withLength ? `${length}\n${moves}\n` : `${moves}\n`)
  const textOf = (rank: number) => {
    const length = walk(rank)
    return length < 0 ? UNREACHABLE_LINE : line(length, spell(length))
  }
  const diameter = depthCounts.length - 1
  const widestMove = Math.max(
    ...puzzle.moves.map(({ name }) => Buffer.byteLength(name + separatorOf(puzzle))),
  )
  const maxBytes = Math.max(line(diameter, '').length + diameter * widestMove, UNREACHABLE_LINE.length)
  const states = factorial(puzzle.pieces)
  const fits = maxBytes <= MAX_REMEMBERED_ANSWER && states * maxBytes <= MAX_REMEMBERED_BYTES
  return rememberingPrinter(isBatch && fits ? states : 0, maxBytes, textOf)
}

function jsonAnswer(solver: Solver, from: string, to: string): object {
  const path = solver.path(from, to)
  return { from, to, moves: solver.solve(from, to), path, distance: path?.length ?? null }
}

/** Gets the two states back from the labels of the one and the rank of the other. */
function withStates(labels: Uint8Array, answer: (from: string, to: string, rank: number) => void) {
  const target = new Uint8Array(labels.length)
  return (rank: number) => {
    const start = invert(labels)
    answer(formatState(start), formatState(relabel(start, unrank(rank, target), target)), rank)
  }
}
