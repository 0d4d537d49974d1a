// Fills the working folder with inputs and programs. It is a process of its own, because one that
// has held these inputs in memory is slower to start others, and that would be timed with them.
import { build } from 'esbuild'
import { $, argv, fs } from 'zx'
import { puzzle, randomPegs, randomState, times } from './inputs.ts'
import { CLI } from './processes.ts'

writeInputs()
await buildPrograms()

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
