// Times every feature beside a baseline. Usage: npm run bench -- [--quick] [--only PATTERN]
// Needs gcc, g++ and GNU time. It works in .bench/, and takes that away again.
import { build } from 'esbuild'
import { $, argv, cd, fs, os } from 'zx'
import { CALLS } from './calls.ts'
import { puzzle, randomPegs, randomState, times } from './inputs.ts'
import { CLI, PROCESSES, timeProcess } from './processes.ts'
import { type Result, report, type Timing } from './report.ts'

// With this set, every start of Node reads certificates for 40 ms.
delete process.env.NODE_EXTRA_CA_CERTS

await fs.emptyDir('.bench')
cd('.bench')
try {
  writeInputs()
  await buildPrograms()
  const wanted = (name: string) => new RegExp(argv.only ?? '').test(name)
  const processes = PROCESSES.filter(({ name, slow }) => wanted(name) && !(slow && argv.quick))
  const calls = Object.entries(CALLS).filter(([name]) => wanted(name))
  console.log(`Node ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0].model}`)
  section(
    'Whole processes',
    processes.map((row) => ({ ...row, ...announce(row.name, () => timeProcess(row)) })),
  )
  section(
    'Library calls',
    calls.map(([name, row]) => ({ name, ...row, ...announce(name, () => timeCall(name)) })),
  )
} finally {
  cd('..')
  await fs.remove('.bench')
}

function section(title: string, results: Result[]): void {
  if (results.length) console.log(`\n### ${title}\n\n${report(results)}`)
}

function announce<Value>(name: string, measure: () => Value): Value {
  if (process.stderr.isTTY) console.error(name)
  return measure()
}

function timeCall(name: string) {
  return $.sync`node time-call.mjs ${name}`.json<Timing>()
}

function writeInputs(): void {
  const pairs = (count: number, pieces: number) => times(2 * count, () => `${randomState(pieces)}\n`).join('')
  const firstAnswer = (imports: string) => `import ${imports}\nmagicBoard.solve('12345678', '82754631')\n`
  const million = pairs(1e6, 8)
  const files = {
    '1.txt': pairs(1, 8),
    '1m.txt': million,
    '10m.txt': million.repeat(10),
    '1m-crlf.txt': million.replaceAll('\n', '\r\n'),
    '1m-spaced.txt': million.replace(/\d(?=\d)/g, '$& '),
    'lrx-10.txt': pairs(1e5, 10),
    'hanoi-cases.txt': times(1e5, () => `50\n${randomPegs(50)}\n`).join(''),
    'hanoi-large.txt': `1000000\n${randomPegs(1e6)}\n`,
    'empty.mjs': '',
    'first.mjs': firstAnswer("{ magicBoard } from 'shortlex'"),
    'first-small.mjs': firstAnswer("{ magicBoard } from 'shortlex/small'"),
    'first-export.mjs': firstAnswer("magicBoard from './board.mjs'"),
  }
  for (const [name, content] of Object.entries(files)) fs.writeFileSync(name, content)
  for (const name of ['magic-board', 'm12']) fs.copySync(`../data/puzzles/${name}.json`, `${name}.json`)
  for (const name of 'lrx-10 lrx-11 lrx-12 pancake-11 pancake-12 lx-12 random-12 swaps-12'.split(' ')) {
    const [family, pieces] = name.split('-')
    fs.writeJsonSync(`${name}.json`, puzzle(family, Number(pieces)))
  }
}

async function buildPrograms(): Promise<void> {
  const shortlex = CLI.split(' ')
  await $`${shortlex} export --language c --name board --output board.h`
  await $`${shortlex} export --language js --output board.mjs`
  for (const pieces of argv.quick ? [10, 11] : [10, 11, 12]) {
    await $`${shortlex} generate lrx-${pieces}.json --output lrx-${pieces}.table`
  }
  await $`gcc -O3 -march=native -I. -o board-header ../scripts/bench/board-header.c`
  for (const name of ['board-textbook', 'board-tuned', 'generate-bfs']) {
    await $`g++ -O3 -march=native -o ${name} ../scripts/bench/baselines/${name}.cpp`
  }
  // Compiled beforehand, so that tsx has no hand in what is timed.
  await build({
    absWorkingDir: process.cwd(),
    entryPoints: ['../scripts/bench/time-call.ts'],
    outfile: 'time-call.mjs',
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  })
  // The inputs should be on the disk before the clock starts, not while it runs.
  await $`sync`
}
