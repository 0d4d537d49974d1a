// The rows that time whole processes.
import { LAYOUTS, ONE_OF_EACH } from './puzzles.ts'
import type { Row } from './report.ts'
import { type Contest, START_RUNS, timeProcess } from './time-process.ts'
import { checkCounts } from './tws.ts'

type Settings = Partial<Row & Contest>

const { TWSEARCH, PEERS } = process.env
const SCRIPTS = '../scripts/bench/baselines'

function row(name: string, line: string, ...settings: Settings[]): Row {
  const all = Object.assign({ name, line }, ...settings)
  return { ...all, time: () => timeProcess(all) }
}

const same = { sameOutput: true }
const slow = { slow: true }
const generate = (name: string) => `shortlex generate ${name}.json --output made.table`
const node = { against: '`node -e 0`', baseline: 'node -e 0', runs: START_RUNS }
const emptyModule = { against: 'an empty module', baseline: 'node empty.mjs', runs: START_RUNS }
const native = (name: string, input: string) => ({
  against: `\`${name}\``,
  baseline: `./${name} < ${input}`,
  ...same,
})
const twsearch = (name: string, moves: 'powers' | 'inverses', faster?: number): Settings => ({
  against: 'twsearch',
  baseline: TWSEARCH && `${TWSEARCH} -g --nowrite ${moves === 'inverses' ? '-q ' : ''}${name}.tws`,
  checkBaseline: (output) => checkCounts(output, 'made.table'),
  alsoAlone: !!TWSEARCH,
  target: faster && 1 / faster,
})
const ourLrx12 = (target: number) => ({
  against: 'our LRX 12',
  baseline: generate('lrx-12'),
  target,
  ...slow,
})

export const BESIDE_TWSEARCH = [
  row('LRX 11', generate('lrx-11'), twsearch('lrx-11', 'inverses')),
  row('pancake 11', generate('pancake-11'), twsearch('pancake-11', 'inverses')),
  row('LRX 12', generate('lrx-12'), twsearch('lrx-12', 'inverses', 40), slow),
  row('pancake 12', generate('pancake-12'), twsearch('pancake-12', 'inverses'), slow),
  row('2x2x2', generate('2x2x2'), twsearch('2x2x2', 'powers', 1), { runs: 9 }),
  row('3x3x3 corners', generate('corners'), twsearch('corners', 'powers', 2.5), { targetMib: 200 }),
  row('burnt pancake 9', generate('burnt-pancake-9'), twsearch('burnt-pancake-9', 'inverses', 5)),
  row('a 1x2x3 block', generate('block'), twsearch('block', 'powers', 15)),
  row('an x-cross', generate('x-cross'), twsearch('x-cross', 'powers', 15), slow),
  row(
    'LRX, 14 and 14 alike',
    generate('lrx-14-14'),
    twsearch('lrx-14-14', 'inverses', 6),
    { targetMib: 200 },
    slow,
  ),
  row('4x4 Loopover in four colours', generate('loopover'), twsearch('loopover', 'inverses', 15), slow),
]

export const OTHER_TABLES = [
  row('`magic-board`', 'shortlex generate magic-board --output made.table', node, { target: 2.5 }),
  ...'m12 pocket-cube pyraminx skewb cross lights-out burnt-pancake-8 twiddle-rows eight-puzzle'
    .split(' ')
    .map((name) => row(`\`${name}\``, `shortlex generate ${name} --output made.table`, { runs: 5 })),
  row('`lrx-10`, linked', 'shortlex generate lrx-10 --output made.table --layout linked'),
  row('3x3x3 with U and R', generate('two-faces'), ourLrx12(0.5)),
  row('sliding 3x4, to solved', generate('sliding-3x4'), ourLrx12(1.5)),
  row('sliding 4x4 in three colours', generate('sliding-colours')),
  row('a lock of five dials with 37 twists', generate('lock'), { targetMib: 300 }, slow),
  row('12 pieces, 4 random moves', generate('random-12'), slow),
  row('M24', generate('m24'), slow),
  row('LRX, 2, 2 and 116 alike', generate('lrx-wide'), slow),
  row('LRX, 16 and 16 alike', generate('lrx-16-16'), slow),
  row('burnt pancake 10', generate('burnt-pancake-10'), slow),
  row('LRX 13', generate('lrx-13'), ourLrx12(16), { targetMib: 5120 }),
  row('pancake 13', generate('pancake-13'), slow),
]

const verify = (title: string, name: string, ...settings: Settings[]) =>
  row(
    `\`verify\`, ${title}`,
    `shortlex verify --table ${name}.table`,
    { against: '`generate`', baseline: generate(name) },
    ...settings,
  )

export const PROOFS = [
  verify('LRX 11', 'lrx-11', { target: 3 }),
  verify('pancake 11', 'pancake-11', { target: 3 }),
  verify('LRX 12', 'lrx-12', { target: 3 }, slow),
  verify('2x2x2', '2x2x2', { target: 3 }),
  verify('3x3x3 corners', 'corners', { target: 3 }, slow),
  verify('a 1x2x3 block', 'block', { target: 5 }),
  verify('an x-cross', 'x-cross', { target: 5 }, slow),
  verify('4x4 Loopover in four colours', 'loopover', { target: 5 }, slow),
  verify('LRX, 2, 2 and 76 alike', 'lrx-80', { target: 5 }, slow),
  ...ONE_OF_EACH.map((name) =>
    row(`\`export\`, \`${name}\``, `shortlex export --language js --table ${name}.packed --output made.mjs`),
  ),
]

export const STARTS = [
  row('`solve`', 'shortlex solve 12345678 82754631', node, { target: 1.25 }),
  row('`hanoi`', 'shortlex hanoi BCCBABC', node, { target: 1.25 }),
  row('import, Magic Board', 'node first.mjs', emptyModule, { target: 1.25 }),
  row('import, exported pocket cube', 'node first-cube.mjs', {
    against: 'csTimer',
    baseline: PEERS && 'node first-cstimer.cjs',
    runs: START_RUNS,
    target: 0.5,
  }),
]

const plainMillion = { against: 'the plain run', baseline: 'shortlex solve < 1m.txt' }

export const BATCHES = [
  row('1 million pairs', 'shortlex solve < 1m.txt', native('board-textbook', '1m.txt')),
  row('10 million pairs', 'shortlex solve < 10m.txt', native('board-tuned', '10m.txt'), {
    target: 1.5,
    runs: 5,
  }),
  row('1 million pairs, exported C', './board-header < 1m.txt', native('board-textbook', '1m.txt')),
  row('1 million pairs, `--json`', 'shortlex solve --json < 1m.txt', plainMillion, { target: 5 }),
  row('1 million pairs, spaced pieces', 'shortlex solve < 1m-spaced.txt', plainMillion, same),
  ...ONE_OF_EACH.flatMap((name) =>
    LAYOUTS.map((layout) =>
      row(
        `100,000 states, \`${name}\`, ${layout}`,
        `shortlex solve --judge states --table ${name}.${layout} < ${name}.txt`,
      ),
    ),
  ),
  row('1 million samples, LRX 11', 'shortlex sample --table lrx-11.table --count 1000000 --seed 0', {
    targetMib: 200,
  }),
  row('10 million samples, LRX 11', 'shortlex sample --table lrx-11.table --count 10000000 --seed 0', slow),
  row('`hanoi`, 1,000,000 disks', 'shortlex hanoi < hanoi-large.txt'),
  row('`hanoi --moves`, 20 disks', `shortlex hanoi --moves ${'C'.repeat(20)}`, same, {
    against: 'the recursive script',
    baseline: `node ${SCRIPTS}/hanoi-recursive.cjs 20`,
  }),
]
