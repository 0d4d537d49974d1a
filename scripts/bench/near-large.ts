// `near` beside twsearch's own search: the same scrambles, the same memory, and one thread each.
import type { PuzzleDefinition } from 'shortlex/generator'
import { loadTable, sample } from 'shortlex/table'
import { $, fs } from 'zx'
import { seededRandom } from '../../runtime/random.ts'
import { times } from './inputs.ts'
import { cube, gridOf, PUZZLES } from './puzzles.ts'
import type { Row, Timing } from './report.ts'
import { CLI, timeProcess } from './time-process.ts'
import { twsOf } from './tws.ts'

interface Contest {
  definition: PuzzleDefinition
  /** Turns of the whole puzzle, by which twsearch can shrink its table. */
  rotations: PuzzleDefinition['moves']
  mib: number
  moves: number
  scrambles: number
  /** How deep twsearch fills its table beforehand, without rotations and with them: where its queries are quickest. */
  depths: [number, number]
}

const { TWSEARCH } = process.env
const CORNER_TURN = '1+1 5+2 6+1 2+2 4+2 8+1 7+2 3+1 10+1 17 14+1 18 12+1 20 16+1 19 9+1 13+1 15+1 11+1'
const FACE_TURN = '4 1 2 3 8 5 6 7 12 9 10 11 16 13 14 15 20+1 17+1 18+1 19+1'
const QUARTER_TURN = '13 9 5 1 14 10 6 2 15 11 7 3 16 12 8 4'
const twiddles = [1, 2, 3, 5, 6, 7, 9, 10, 11].map((at, move) => [
  `M${move}`,
  `(${at} ${at + 1} ${at + 5} ${at + 4})`,
])

const CONTESTS: Record<string, Contest> = {
  'a 3x3x3 with R, U and F, random states': {
    definition: cube('URF', 20),
    rotations: { a: CORNER_TURN },
    mib: 16,
    moves: 200,
    scrambles: 12,
    depths: [9, 10],
  },
  'a 3x3x3, 13 moves': {
    definition: cube('URFDLB', 20),
    rotations: { a: CORNER_TURN, b: FACE_TURN },
    mib: 64,
    moves: 13,
    scrambles: 30,
    depths: [7, 8],
  },
  '4x4 Loopover, 13 moves': {
    definition: { ...PUZZLES.loopover, solved: undefined },
    rotations: { a: QUARTER_TURN, b: times(16, (at) => ((at + 4) % 16) + 1) },
    mib: 64,
    moves: 13,
    scrambles: 200,
    depths: [7, 8],
  },
  '4x4 Twiddle, 13 moves': {
    definition: { grid: gridOf(4, 4), add: 'inverses', moves: Object.fromEntries(twiddles) },
    rotations: { a: QUARTER_TURN },
    mib: 64,
    moves: 13,
    scrambles: 100,
    depths: [7, 8],
  },
}

/** No move of a scramble turns what the last one did. */
function scramblesOf(names: string[], { moves, scrambles }: Contest): string[][] {
  const random = seededRandom('scrambles')
  const baseOf = (name = '') => name.match(/^M?./)?.[0]
  return times(scrambles, () => {
    const scramble: string[] = []
    while (scramble.length < moves) {
      const name = names[random(names.length)]
      if (baseOf(name) !== baseOf(scramble.at(-1))) scramble.push(name)
    }
    return scramble
  })
}

function timeTwsearch(contest: Contest, scrambles: string[][], lengths: number[], withRotations: boolean) {
  const { definition, rotations, mib, depths } = contest
  fs.writeFileSync('near.tws', twsOf(definition, withRotations ? rotations : {}))
  const spell = (name: string) => name.replace(definition.add === 'powers' ? /[2']?$/ : /'?$/, 'm$&')
  const input = scrambles.map((moves) => `${moves.map(spell).join(' ')}\n`).join('')
  const flags = ['-t', 1, '-M', mib, '--nowrite', '--startprunedepth', depths[+withRotations], '-s']
  const start = performance.now()
  const output = $.sync({
    input,
  })`${TWSEARCH} ${definition.add === 'powers' ? [] : ['-q']} ${flags} near.tws`.text()
  const seconds = (performance.now() - start) / 1000
  const found = Array.from(output.matchAll(/^Found \d+ solutions? max depth (\d+)/gm), ([, depth]) =>
    Number(depth),
  )
  if (`${found}` !== `${lengths}`)
    throw new Error(`twsearch found the lengths ${found}, and shortlex ${lengths}`)
  const fills = Array.from(output.matchAll(/^Filling depth .* in (\S+)/gm), ([, time]) => Number(time))
  const filling = fills.reduce((sum, time) => sum + time)
  return { filling, query: (seconds - filling) / scrambles.length }
}

function hold(contest: Contest): Record<'filling' | 'query' | 'rotations', Timing> {
  fs.writeJsonSync('near.json', contest.definition)
  const line = `shortlex generate near.json --max-bytes ${contest.mib}M --threads 1 --output near.table`
  const filling = timeProcess({ line, runs: 1 })
  const solver = loadTable(fs.readFileSync('near.table'))
  const scrambles = scramblesOf(
    solver.table.puzzle.moves.map(({ name }) => name),
    contest,
  )
  fs.writeFileSync('near.txt', scrambles.map((moves) => `${solver.apply(solver.solved, moves)}\n`).join(''))
  const solving = timeProcess({
    line: 'shortlex solve --table near.table --judge states --max-depth 30 < near.txt',
    runs: 1,
  })
  const lengths = fs
    .readFileSync('0.out', 'utf8')
    .trimEnd()
    .split('\n')
    .map((answer: string) => answer.split(' ').length)
  const [plain, rotated] = [false, true].map((withRotations) =>
    TWSEARCH ? timeTwsearch(contest, scrambles, lengths, withRotations) : undefined,
  )
  const seconds = solving.seconds / scrambles.length
  return {
    filling: { ...filling, baseline: plain?.filling },
    query: { seconds, baseline: plain?.query },
    rotations: { seconds, baseline: rotated?.query },
  }
}

/** The slowest of some boards. One that is too far ends the benchmark. */
function slowestFifteen(): Timing {
  $.sync`${CLI.split(' ')} generate fifteen-puzzle --max-bytes 64M --output near.table`
  const solver = loadTable(fs.readFileSync('near.table'))
  const seconds = sample(solver, { depth: 45, count: 100, seed: 'boards' }).map((state) => {
    const start = performance.now()
    solver.solve(state)
    return (performance.now() - start) / 1000
  })
  return { seconds: Math.max(...seconds) }
}

export const NEAR_LARGE: Row[] = [
  ...Object.entries(CONTESTS).flatMap(([name, contest]): Row[] => {
    let held: ReturnType<typeof hold> | undefined
    const timeOf = (part: keyof ReturnType<typeof hold>) => () => {
      held ??= hold(contest)
      return held[part]
    }
    return [
      { name: `${name}: a query`, against: 'twsearch', target: 1 / 2, time: timeOf('query') },
      { name: `${name}: the same`, against: 'twsearch with rotations', time: timeOf('rotations') },
      {
        name: `${name}: filling ${contest.mib} MiB`,
        against: 'twsearch',
        target: 1,
        targetMib: 2 * contest.mib + 100,
        time: timeOf('filling'),
      },
    ]
  }),
  { name: 'the 15-puzzle in 64 MiB: the slowest of 100 boards of 45 moves', time: slowestFifteen },
].map((row) => ({ ...row, slow: true }))
