// Every kind of file, from every release, in every way of opening a table.
import { openTable } from 'shortlex/file'
import { generateTable } from 'shortlex/generator'
import { fetchTable, loadTable, sample } from 'shortlex/table'
import { describe, expect, test } from 'vitest'
import {
  answers,
  CLI,
  definitionOf,
  digestOf,
  failure,
  lrx,
  read,
  run,
  scratchFolder,
  shortlex,
  withoutPages,
} from './helpers.ts'
import { flipped } from './large-tables.ts'
import { serve } from './server.ts'

const { write } = scratchFolder()

/** Too large to keep as a fixture, so it is made again, and the digest is that of the file which that release wrote. */
async function released(definition, layout, version, digest) {
  const file = withoutPages(await generateTable(definition, { layout }), version)
  expect(digestOf(file)).toBe(digest)
  return file
}

const FILES = {
  'a small file of 0.1.0': async () => read('test/fixtures/v1-packed.msgpack'),
  'a small file of 0.2.0': async () => read('test/fixtures/v2-sliding-depths.msgpack'),
  'a large file of 0.1.0': () => released(lrx(11), 'packed', 1, '36d4cbe611035380'),
  'a large file of 0.2.0': () => released(definitionOf('pocket-cube'), 'packed', 2, '88af11a229b75a10'),
  'a large `near` table': () =>
    generateTable(definitionOf('pocket-cube'), { layout: 'near', maxBytes: 2 ** 21 }),
  'a large table with goals': () =>
    generateTable({ ...lrx(10), goals: ['10 9 8 7 6 5 4 3 2 1'] }, { layout: 'linked' }),
  'a large table of rules': () =>
    generateTable({
      starts: ['1'],
      next: (state) => ({ add: `${(+state + 1) % 200_003}`, square: `${(state * state) % 200_003}` }),
      isSolved: (state) => state === '0',
    }),
}

describe.each(Object.keys(FILES))('%s', (name) => {
  test('answers alike however it is opened', async () => {
    const file = await FILES[name]()
    expect(file.length > 2 ** 20).toBe(name.includes('large'))
    const loaded = loadTable(file)
    const states = sample(loaded, { depth: 4, count: 2, seed: 0 })
    const right = states.map((state) => loaded.solve(state))
    for (const [at, state] of states.entries())
      expect(loaded.distance(loaded.apply(state, right[at]))).toBe(0)

    const path = write('table', file)
    const urls = [(await serve(Buffer.from(file))).url, (await serve(file, 'no ranges')).url]
    for (const solver of [openTable(path), ...(await Promise.all(urls.map((url) => fetchTable(url))))]) {
      expect(await Promise.all(states.map((state) => solver.solve(state)))).toEqual(right)
      expect(await sample(solver, { depth: 4, count: 2, seed: 0 })).toEqual(states)
    }
    const printed = answers(`${right[0]}\n`)
    expect(shortlex(['solve', '--table', path, states[0]])).toEqual(printed)
    const piped = 'cat "$0" | "$1" "$2" solve --table /dev/stdin "$3"'
    expect(run('sh', ['-c', piped, path, process.execPath, CLI, states[0]])).toEqual(printed)
  })
})

test.each(['a large file of 0.2.0', 'a large `near` table'])(
  '%s is checked whole when it is opened',
  async (name) => {
    const file = await FILES[name]()
    const damaged = flipped(file, file.length >> 1)
    expect(() => openTable(write('table', damaged))).toThrow(failure('BAD_TABLE', /damaged/))
    await expect(fetchTable((await serve(damaged)).url)).rejects.toEqual(failure('BAD_TABLE', /damaged/))
  },
)
