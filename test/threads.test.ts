import { generateTable, verifyTable } from 'shortlex/generator'
import { loadTable } from 'shortlex/table'
import { expect, test } from 'vitest'
import { encodeTable } from '../generator/encode.ts'
import { answers, definitionOf, failure, lrx, ROOT, scratchFolder, shortlex, succeed } from './helpers.ts'

const { write } = scratchFolder()

/** Generates slowly until every worker is ready, and counts those that report states of their own finding. */
async function generateWatched(generate, definition, threads) {
  const [ready, finders] = [new Set(), new Set()]
  const watch = (worker) =>
    worker.on('message', (found) => (found === 'ready' ? ready.add(worker) : found && finders.add(worker)))
  const sleep = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300)
  process.on('worker', watch)
  const table = await generate(definition, { threads, onProgress: () => ready.size < threads - 1 && sleep() })
  process.off('worker', watch)
  return { table, finders: finders.size }
}

const TWO_RINGS = {
  solved: 'abcdAAAAAAAAAABBBBBBBBBB',
  moves: { a: '(1 2 3 4)(5 6)', b: `(1 2)(${Array.from({ length: 20 }, (_, at) => at + 5).join(' ')})` },
}
const SLIDING = {
  blank: 10,
  grid: [
    [1, 2, 3, 4, 5],
    [6, 7, 8, 9, 10],
  ],
  moves: definitionOf('eight-puzzle').moves,
}

test.each([
  ['numbered pieces', lrx(11), 3, 39916800],
  ['alike pieces', { ...lrx(24), solved: 'AB'.repeat(12) }, 2, 2704156],
  ['alike pieces in two orbits', TWO_RINGS, 2, 24 * 184756],
  ['sliding tiles', SLIDING, 2, 1814400],
])('workers find states of %s, and change no byte', async (_, definition, threads, states) => {
  const { table, finders } = await generateWatched(generateTable, definition, threads)
  expect(finders).toBe(threads - 1)
  expect(Buffer.compare(await generateTable(definition, { threads: 1 }), table)).toBe(0)
  expect(verifyTable(table)).toMatchObject({ ok: true, states })
})

test('workers help a program that is given as a string', () => {
  const program = `import { generateTable } from 'shortlex/generator'
    console.log((await (${generateWatched})(generateTable, ${JSON.stringify(lrx(11))}, 2)).finders)`
  expect(succeed(process.execPath, ['--input-type=module', '-e', program], { cwd: ROOT })).toBe('1\n')
})

test('a worker that dies fails the search', async () => {
  process.once('worker', (worker) => Object.assign(worker, { postMessage: () => worker.terminate() }))
  await expect(generateTable(lrx(11), { threads: 2 })).rejects.toThrow(
    failure('TOO_LARGE', /worker thread stopped/),
  )
})

test.each([
  ['numbered pieces', lrx(11)],
  ['alike pieces', { ...lrx(24), solved: 'AB'.repeat(12) }],
])(
  'the command, on its threads, proves a table of %s and names the fault that one thread names',
  async (_, definition) => {
    const table = await generateTable(definition)
    expect(shortlex(['verify', '--table', write('right.table', table)])).toEqual(
      answers(expect.stringMatching(/^ok/)),
    )
    const solver = { table: loadTable(table).table }
    for (let at = 1000; at < solver.table.codes.length; at += 100_000) solver.table.codes[at] ^= 1
    const wrong = write('wrong.table', Buffer.concat(encodeTable(solver.table)))
    const stdout = `failed: ${verifyTable(solver).problem}\n`
    expect(stdout).toMatch(/code/)
    expect(shortlex(['verify', '--table', wrong])).toEqual({ status: 1, stdout, stderr: '' })
  },
)
