import { unpack } from 'msgpackr'
import { openTable } from 'shortlex/file'
import { exportTable, generateTable, verifyTable } from 'shortlex/generator'
import { loadTable, sample } from 'shortlex/table'
import { describe, expect, test } from 'vitest'
import { counting, definitionOf, failure, forge, lrx, scratchFolder, withoutPages } from './helpers.ts'

const { write } = scratchFolder()
const { moves: SLIDES } = definitionOf('eight-puzzle')
const gridOf = (width, height) => counting(height).map((y) => counting(width).map((x) => (y - 1) * width + x))

/** Each has over 2^22 indexes, and is searched in another way. */
const PUZZLES = {
  'alike pieces': { ...lrx(25), solved: '0'.repeat(11) + '1'.repeat(14) },
  'two orbits of alike pieces': {
    solved: 'aaaaaabbbbbbbcccccccddddddd',
    moves: {
      L: `(${counting(13).join(' ')})`,
      M: `(${counting(14)
        .map((n) => n + 13)
        .join(' ')})`,
      X: '(1 2)',
      Y: '(14 15)',
    },
    add: 'inverses',
  },
  'sliding tiles, in sections': { solved: '123456789X', blank: 'X', grid: gridOf(5, 2), moves: SLIDES },
}

/** Another reading of the format: each of the last depths, with its indexes. */
function listedDepths(file) {
  const { deep, depthCounts } = unpack(Buffer.from(file))
  const bytes = loadTable(file).engine.reader.space.size > 2 ** 24 ? 4 : 3
  const indexes = counting(deep.length / bytes).map((n) => deep.readUIntLE((n - 1) * bytes, bytes))
  const depths = new Map()
  for (let depth = depthCounts.length - 1; indexes.length; depth--) {
    depths.set(depth, indexes.splice(-depthCounts[depth]))
  }
  return depths
}

describe.each(Object.entries(PUZZLES))('a large table of %s', async (_, definition) => {
  const file = await generateTable(definition, { layout: 'depths' })
  const solver = loadTable(file)
  const { depthCounts, deep, codes } = solver.table
  const listed = listedDepths(file)
  const [diameter, first] = [depthCounts.length - 1, Math.min(...listed.keys())]
  const drawsOf = (table) =>
    [first - 1, first, diameter].flatMap((depth) =>
      [{ depth }, { minDepth: depth }].map((options) => sample(table, { ...options, count: 2, seed: 'a' })),
    )

  test('lists as many of its last depths as fit one index in 2,048, in under 1% of its size', () => {
    const { size, walk } = { ...solver.engine.reader, ...solver.engine.reader.space }
    for (const [depth, indexes] of listed) {
      expect(new Set(indexes).size).toBe(depthCounts[depth])
      expect(new Set(indexes.map((index) => walk(index)))).toEqual(new Set([depth]))
    }
    expect([...listed.values()].flat().length + depthCounts[first - 1]).toBeGreaterThan(size / 2048)
    expect(deep.length).toBeLessThan(codes.length / 100)
  })

  test('draws all of each listed depth, and a larger count only adds to a draw', () => {
    for (const depth of listed.keys()) {
      const states = sample(solver, { depth, count: depthCounts[depth], seed: 1 })
      expect(new Set(states.filter((state) => solver.distance(state) === depth)).size).toBe(
        depthCounts[depth],
      )
      expect(sample(solver, { depth, count: 2, seed: 1 })).toEqual(states.slice(0, 2))
    }
  })

  test('draws uniformly across listed depths', () => {
    const states = depthCounts[diameter] + depthCounts[diameter - 1]
    const hits = new Map()
    for (let seed = 0; seed < 10 * states; seed++) {
      for (const state of sample(solver, { minDepth: diameter - 1, count: 2, seed }))
        hits.set(state, (hits.get(state) ?? 0) + 1)
    }
    const chiSquared = [...hits.values()].reduce((sum, n) => sum + (n - 20) ** 2 / 20, 0)
    expect(hits.size).toBe(states)
    expect(Math.abs(chiSquared - states)).toBeLessThan(4 * Math.sqrt(2 * states))
  })

  test('draws the same in another layout', async () => {
    expect(drawsOf(loadTable(await generateTable(definition, { layout: 'packed' })))).toEqual(drawsOf(solver))
  })

  test('still draws without the list', () => {
    const older = loadTable(withoutPages(file, 2))
    expect(older.table.deep).toBeUndefined()
    expect(sample(older, { depth: first, count: 2 }).map((state) => solver.distance(state))).toEqual([
      first,
      first,
    ])
  })
})

describe('the list', async () => {
  const file = await generateTable(PUZZLES['sliding tiles, in sections'])
  const { depthCounts } = loadTable(file).table
  const last = { depth: depthCounts.length - 1, count: depthCounts.at(-1), seed: 1 }
  const edited = (edit) =>
    forge(file, (fields) => {
      for (const key of ['pages', 'pageChecksums']) delete fields[key]
      fields.deep = edit(Buffer.from(fields.deep))
    })

  test('is proved', () => {
    expect(verifyTable(file).ok).toBe(true)
  })

  test('serves a table that stays in its file', () => {
    const opened = openTable(write('large.msgpack', file))
    expect(sample(opened, last)).toEqual(sample(loadTable(file), last))
    opened.close()
  })

  test.each([
    ['an index of another depth', (deep) => deep.fill(deep.subarray(0, 4), deep.length - 4)],
    ['an index twice', (deep) => deep.fill(deep.subarray(-8, -4), deep.length - 4)],
    ['no index at all', (deep) => deep.fill(255, deep.length - 4)],
  ])('with %s fails the proof, and gives no wrong level', (_, edit) => {
    expect(verifyTable(edited(edit))).toEqual({
      ok: false,
      problem: expect.stringMatching(/list of deep states/),
    })
    expect(() => sample(loadTable(edited(edit)), last)).toThrow(failure('BAD_TABLE'))
  })

  test('with part of a depth fails the proof', () => {
    expect(verifyTable(edited((deep) => deep.subarray(1))).problem).toMatch(/whole depths/)
  })
})

test('an exported module keeps the list', async () => {
  const solver = loadTable(await generateTable(PUZZLES['alike pieces']))
  const { default: exported } = await import(
    write('large.mjs', exportTable(solver, { language: 'js' }).source)
  )
  const options = { minDepth: solver.table.depthCounts.length - 2, count: 2, seed: 1 }
  expect(exported.table.deep).toEqual(solver.table.deep)
  expect(sample(exported, options)).toEqual(sample(solver, options))
})

test('a table of up to 2^22 indexes has no list', async () => {
  expect(loadTable(await generateTable(lrx(10))).table.deep).toBeUndefined()
})
