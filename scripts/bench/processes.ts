// The rows that time whole processes. They run in the folder that main.ts prepares.
import { spawnSync } from 'node:child_process'
import { closeSync, openSync, readFileSync, rmSync } from 'node:fs'
import { median, type Result, type Timing } from './report.ts'

export interface ProcessRow extends Pick<Result, 'name' | 'against' | 'target' | 'targetMib'> {
  /** Words split at spaces, with an optional "< FILE". A line with a pipe goes to the shell. */
  line: string
  baseline: string
  runs: number
  /** Left out of the quick mode. */
  slow?: boolean
  /** The baseline must print the same bytes. */
  sameOutput?: boolean
}

type Baseline = Pick<ProcessRow, 'against' | 'baseline' | 'runs'>

export const CLI = 'node ../dist/cli.cjs'
const SCRIPTS = '../scripts/bench/baselines'

const START = 41
const node: Baseline = { against: '`node -e 0`', baseline: 'node -e 0', runs: START }
const emptyModule: Baseline = { against: 'an empty module', baseline: 'node empty.mjs', runs: START }
const native = (name: string, input: string, runs: number): Baseline => ({
  against: `\`${name}\``,
  baseline: `./${name} < ${input}`,
  runs,
})
const tunedOnClean = { ...native('board-tuned', '1m.txt', 3), against: '`board-tuned`, clean input' }
const reading = (input: string): Baseline => ({
  against: 'reading the lines',
  baseline: `node ${SCRIPTS}/read-lines.cjs < ${input}`,
  runs: 3,
})
const search = (family: string, pieces: number): Baseline => ({
  against: `\`generate-bfs ${family} ${pieces}\``,
  baseline: `./generate-bfs ${family} ${pieces}`,
  runs: 3,
})
const checksum = (file: string): Baseline => ({
  against: 'read and checksum',
  baseline: `node ${SCRIPTS}/read-checksum.cjs ${file}`,
  runs: 5,
})
const recursion = (disks: number): Baseline => ({
  against: 'the recursive script',
  baseline: `node ${SCRIPTS}/hanoi-recursive.cjs ${disks}`,
  runs: 1,
})

function row(name: string, line: string, baseline: Baseline, more: Partial<ProcessRow> = {}): ProcessRow {
  return { name, line: line.replace('shortlex', CLI), ...baseline, ...more }
}

const same = { sameOutput: true }
const slow = { slow: true }
const brief = { ...node, runs: 9 }
const generate = (name: string) => `shortlex generate ${name}.json --output ${name}.table`
const hundredStarts = (name: string) => `for run in $(seq 100); do ./${name} <1.txt; done | cat`
const countingTo = (pieces: number) => Array.from({ length: pieces }, (_, at) => at + 1)
const reverse = (pieces: number) => `${countingTo(pieces)} ${countingTo(pieces).reverse()}`

export const PROCESSES: ProcessRow[] = [
  row('`solve`, one query', 'shortlex solve 12345678 82754631', node, { target: 1.2 }),
  row('`hanoi`, one query', 'shortlex hanoi BCCBABC', node, { target: 1.2 }),
  row('import and first answer', 'node first.mjs', emptyModule, { target: 1.2 }),
  row('import and first answer, packed', 'node first-small.mjs', emptyModule),
  row('exported module, first answer', 'node first-export.mjs', emptyModule),
  row(
    'exported C, 100 starts with one query',
    hundredStarts('board-header'),
    { against: '`board-textbook`', baseline: hundredStarts('board-textbook'), runs: 3 },
    {
      ...same,
      target: 1 / 5,
    },
  ),
  row('`check`', 'shortlex check 12345678 42736815 BACA', brief),
  row('`sample`', 'shortlex sample --depth 17 --count 100', brief),
  row('`info`', 'shortlex info', brief),
  row('`verify`', 'shortlex verify', brief),
  row('`export`', 'shortlex export --language js --output export.mjs', brief),
  row('`generate`, Magic Board', generate('magic-board'), brief, { target: 4 }),

  row('1 million pairs', 'shortlex solve < 1m.txt', native('board-textbook', '1m.txt', 3), {
    ...same,
    target: 1 / 10,
  }),
  row('10 million pairs', 'shortlex solve < 10m.txt', native('board-tuned', '10m.txt', 5), {
    ...same,
    target: 1.5,
    targetMib: 64,
  }),
  row(
    '100 million pairs, from a pipe to nowhere',
    'cat $(yes 10m.txt | head) | shortlex solve >/dev/null',
    {
      against: '`board-tuned`',
      baseline: 'cat $(yes 10m.txt | head) | ./board-tuned >/dev/null',
      runs: 1,
    },
    slow,
  ),
  row('1 million pairs, from a pipe', 'cat 1m.txt | shortlex solve', tunedOnClean, same),
  row('1 million pairs, CR LF', 'shortlex solve < 1m-crlf.txt', reading('1m-crlf.txt')),
  row('1 million pairs, spaced pieces', 'shortlex solve < 1m-spaced.txt', reading('1m-spaced.txt')),
  row(
    '1 million pairs, packed',
    'shortlex solve --table ../data/magic-board.packed.msgpack < 1m.txt',
    reading('1m.txt'),
  ),
  row('1 million pairs, `--json`', 'shortlex solve --json < 1m.txt', reading('1m.txt')),
  row('2 million targets, `--judge usaco`', 'shortlex solve --judge usaco < 1m.txt', reading('1m.txt')),
  row('100,000 pairs, LRX 10', 'shortlex solve --table lrx-10.table < lrx-10.txt', reading('lrx-10.txt')),
  row('1 million pairs, exported C', './board-header < 1m.txt', native('board-textbook', '1m.txt', 1), same),

  row('`hanoi`, 100,000 cases of 50 disks', 'shortlex hanoi < hanoi-cases.txt', reading('hanoi-cases.txt')),
  row('`hanoi`, 1,000,000 disks', 'shortlex hanoi < hanoi-large.txt', reading('hanoi-large.txt')),
  row('`hanoi --moves`, 20 disks', `shortlex hanoi --moves ${'C'.repeat(20)}`, recursion(20), same),
  row('`hanoi --moves`, 24 disks', `shortlex hanoi --moves ${'C'.repeat(24)}`, recursion(24), {
    ...same,
    ...slow,
    target: 1 / 10,
  }),

  row('`generate`, LRX 10', generate('lrx-10'), search('lrx', 10)),
  row(
    '`generate`, LRX 10, linked',
    'shortlex generate lrx-10.json --output linked.table --layout linked',
    search('lrx', 10),
  ),
  row('`generate`, LRX 11', generate('lrx-11'), search('lrx', 11), { target: 1 / 3.8, targetMib: 200 }),
  row('`generate`, pancake 11', generate('pancake-11'), search('pancake', 11), { targetMib: 200 }),
  row('`verify`, LRX 11', 'shortlex verify --table lrx-11.table', search('lrx', 11)),
  row(
    '`sample`, LRX 11, a common depth',
    'shortlex sample --table lrx-11.table --depth 36 --count 100',
    checksum('lrx-11.table'),
  ),
  row(
    '`sample`, LRX 11, a rare depth near the diameter',
    'shortlex sample --table lrx-11.table --depth 54 --count 3 --seed 0',
    search('lrx', 11),
    { runs: 1 },
  ),
  row('`generate`, LRX 12', generate('lrx-12'), search('lrx', 12), {
    ...slow,
    target: 1 / 6.3,
    targetMib: 512,
  }),
  row('`generate`, pancake 12', generate('pancake-12'), search('pancake', 12), { ...slow, targetMib: 850 }),
  row('`generate`, LX 12: one-way, diameter 87', generate('lx-12'), search('lrx', 12), slow),
  row('`generate`, 12 pieces, 4 random moves', generate('random-12'), search('lrx', 12), slow),
  row('`generate`, 12 pieces, all 66 swaps', generate('swaps-12'), search('pancake', 12), slow),
  row('`generate`, M12', generate('m12'), checksum('lrx-12.table'), slow),
  row('`verify`, LRX 12', 'shortlex verify --table lrx-12.table', search('lrx', 12), { ...slow, runs: 1 }),
  row(
    '`solve`, one query, LRX 12',
    `shortlex solve --table lrx-12.table ${reverse(12)}`,
    checksum('lrx-12.table'),
    slow,
  ),
]

/** A baseline that takes longer than this is run once, and stands for all rows that name it. */
const LONG_SECONDS = 2
const longBaselines = new Map<string, number>()

/** Takes turns between the work and its baseline, so that both meet the same machine. */
export function timeProcess({ name, line, baseline, runs, sameOutput }: ProcessRow): Timing {
  const ours: number[] = []
  const theirs: number[] = []
  // GNU time would add a hundredth to a start, so the shortest rows go without their peak.
  const watched = runs < START
  for (let run = 0; run < runs; run++) {
    theirs.push(longBaselines.get(baseline) ?? seconds(baseline, 'theirs.out', false))
    if (theirs[run] > LONG_SECONDS && !sameOutput) longBaselines.set(baseline, theirs[run])
    ours.push(seconds(line, 'ours.out', watched))
  }
  if (sameOutput && !readFileSync('ours.out').equals(readFileSync('theirs.out'))) {
    throw new Error(`${name}: the output differs from the baseline's`)
  }
  const peakMib = watched ? Number(readFileSync('peak.txt', 'utf8')) / 1024 : undefined
  return { seconds: median(ours), baseline: median(theirs), peakMib }
}

function seconds(line: string, outputPath: string, watched: boolean): number {
  const [words, inputPath] = line.split(' < ')
  const command = line.includes('|') ? ['sh', '-c', line] : words.split(' ')
  const [program, ...args] = watched ? ['time', '-f', '%M', '-o', 'peak.txt', ...command] : command
  rmSync(outputPath, { force: true })
  const files = [openSync(inputPath ?? '/dev/null', 'r'), openSync(outputPath, 'w')]
  const start = performance.now()
  const { status, error } = spawnSync(program, args, { stdio: [...files, 'inherit'] })
  const elapsed = (performance.now() - start) / 1000
  for (const file of files) closeSync(file)
  if (status !== 0) throw error ?? new Error(`${line}: exit ${status}`)
  return elapsed
}
