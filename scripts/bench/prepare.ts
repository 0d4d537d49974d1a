// Fills the working folder with inputs and programs. It is a process of its own, because one that
// has held these inputs in memory is slower to start others, and that would be timed with them.
import { build } from 'esbuild'
import { $, argv, fs, path } from 'zx'
import { SCRAMBLE_FILES, TABLE_FILES } from './calls.ts'
import { randomPegs, randomState, times } from './inputs.ts'
import { ONE_OF_EACH, PUZZLES } from './puzzles.ts'
import { CLI } from './time-process.ts'
import { twsOf } from './tws.ts'

const SOURCES = '../scripts/bench'
const shortlex = CLI.split(' ')

writeInputs()
await generateTables()
await buildPrograms()
// The inputs should be on the disk before the clock starts, not while it runs.
await $`sync`

function writeInputs(): void {
  const million = times(2e6, () => `${randomState(8)}\n`).join('')
  const csTimer = JSON.stringify(path.resolve(process.env.PEERS ?? '', 'node_modules/cstimer_module'))
  const files = {
    '1m.txt': million,
    '10m.txt': million.repeat(10),
    '1m-spaced.txt': million.replace(/\d(?=\d)/g, '$& '),
    'hanoi-large.txt': `1000000\n${randomPegs(1e6)}\n`,
    'empty.mjs': '',
    'first.mjs': "import { magicBoard } from 'shortlex'\nmagicBoard.solve('12345678', '82754631')\n",
    'first-cube.mjs':
      "import cube from './pocket-cube.mjs'\ncube.solve(cube.apply(cube.solved, 'R U F R2 U F2 U R'))\n",
    'first-cstimer.cjs': `require(${csTimer}).getScramble('222o')\n`,
  }
  for (const [name, content] of Object.entries(files)) fs.writeFileSync(name, content)
  for (const [name, definition] of Object.entries(PUZZLES)) {
    fs.writeJsonSync(`${name}.json`, definition)
    if (definition.blank === undefined) fs.writeFileSync(`${name}.tws`, twsOf(definition))
  }
}

async function generateTables(): Promise<void> {
  for (const name of [
    'lrx-11',
    'pancake-11',
    '2x2x2',
    'block',
    ...(argv.quick ? [] : ['lrx-12', 'corners', 'x-cross', 'loopover', 'lrx-80']),
  ]) {
    await $`${shortlex} generate ${name}.json --output ${name}.table`
  }
  for (const file of new Set([...TABLE_FILES, ...SCRAMBLE_FILES])) {
    const [name, layout] = file.split('.')
    await $`${shortlex} generate ${name} --layout ${layout} ${layout === 'near' ? ['--max-bytes', '16K'] : []} --output ${file}`
  }
  for (const name of ONE_OF_EACH)
    await $`${shortlex} sample --table ${name}.packed --count 100000 --seed 0 > ${name}.txt`
}

async function buildPrograms(): Promise<void> {
  const optimised = ['-O3', '-march=native', '-I.']
  await $`${shortlex} export --language c --name board --output board.h`
  await $`gcc ${optimised} -o board-header ${SOURCES}/board-header.c`
  for (const name of ['board-textbook', 'board-tuned'])
    await $`g++ ${optimised} -o ${name} ${SOURCES}/baselines/${name}.cpp`
  for (const name of ONE_OF_EACH) {
    await $`${shortlex} export --table ${name}.depths --language js --output ${name}.mjs`
    await $`${shortlex} export --table ${name}.depths --language c --name puzzle --output ${name}.h`
    await $`gcc ${optimised} ${`-DHEADER="${name}.h"`} -o ${name}-header ${SOURCES}/solve-header.c`
  }
  // Compiled beforehand, so that tsx has no hand in what is timed.
  const bundle = (name: string) => ({ entryPoints: [`${SOURCES}/${name}.ts`], bundle: true })
  await build({
    ...bundle('time-call'),
    outfile: 'time-call.mjs',
    packages: 'external',
    platform: 'node',
    format: 'esm',
  })
  await build({ ...bundle('time-page'), outfile: 'time-page.js', globalName: 'bench' })
}
