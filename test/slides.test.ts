// Sliding moves that are given as lists, on boards of any shape.
import { generateTable, verifyTable } from 'shortlex/generator'
import { loadTable } from 'shortlex/table'
import { expect, test } from 'vitest'
import { answers, counting, definitionOf, failure, scratchFolder, shortlex } from './helpers.ts'
import { orders } from './oracles.ts'
import { randomFrom, shuffled } from './puzzles.ts'

const { write } = scratchFolder()

/** A queue meets the smallest shortest path first. */
function pathsFrom(start: string, moves: Record<string, number[]>) {
  const paths = new Map([[start, '']])
  for (const [state, path] of paths) {
    for (const name of Object.keys(moves).sort()) {
      const place = state.indexOf('_')
      const next = moves[name][place] - 1
      if (next < 0) continue
      const after = [...state].with(place, state[next]).with(next, '_').join('')
      if (!paths.has(after)) paths.set(after, path + name)
    }
  }
  return paths
}

// Such lists make triangles, one-way streets and islands, which no grid does.
test.each(counting(30))('random lists %i are answered as a plain search answers', async (seed) => {
  const random = randomFrom(seed)
  const list = () =>
    shuffled(counting(5), random).map((next, place) => (next === place + 1 || !random(4) ? 0 : next))
  const [a, b] = [list(), list()]
  const back = (slide) => slide.map((_, place) => slide.indexOf(place + 1) + 1)
  const moves = seed % 2 ? { a, b } : { a, b, c: back(a), d: back(b) }
  const solved = shuffled([...(seed % 3 ? '1234_' : 'aabc_')], random).join('')

  for (const layout of seed % 2 ? ['linked', 'packed'] : ['packed', 'depths']) {
    const bytes = await generateTable({ solved, blank: '_', moves }, { layout })
    expect(verifyTable(bytes)).toMatchObject({ ok: true })
    const solver = loadTable(bytes)
    const targets = seed % 3 ? shuffled([...pathsFrom(solved, moves).keys()], random).slice(0, 3) : []
    for (const from of new Set<string>(orders(solved))) {
      const paths = pathsFrom(from, moves)
      for (const to of [solved, ...targets]) expect(solver.solve(from, to)).toBe(paths.get(to) ?? null)
    }
  }
})

test('a list and the direction that it spells give the same file', async () => {
  const definition = definitionOf('eight-puzzle')
  const moves = { ...definition.moves, u: [0, 0, 0, 1, 2, 3, 4, 5, 6] }
  const [listed, named] = [await generateTable({ ...definition, moves }), await generateTable(definition)]
  expect(Buffer.compare(listed, named)).toBe(0)
})

test('the command shows such a puzzle without a grid', () => {
  const path = write('ring.json', JSON.stringify({ solved: 'ab_', blank: '_', moves: { n: [2, 3, 1] } }))
  expect(shortlex(['solve', 'a_b', '--puzzle', path])).toEqual(answers('n\n'))
  expect(shortlex(['solve', 'a_b', '--puzzle', path, '--show']).stdout).toMatch(/a +· +b/)
  expect(shortlex(['info', '--puzzle', path]).stdout).toContain('n 2,3,1')
})

test.each([
  [{ a: [3, 3, 0] }, /move "a": got positions 1 and 2 both leading to 3.*two moves/],
  [{ a: [2, 2, 0] }, /move "a": got 2 at position 2, expected another position.*or 0/],
  [{ a: [2, 4, 0] }, /move "a": got 4 at position 2/],
  [{ a: [2, null, 0] }, /move "a": got null at position 2/],
  [{ a: [2, 3, 0], b: [2, 0] }, /move "b": got length 2, expected 3/],
  [{ a: [2, 3, 0], b: 'left' }, /move "b": got "left", expected a "grid"/],
  [{ a: [2, 3, 0], b: '230' }, /move "b": got "230".*or an array/],
])('the slides %j are refused', async (moves, message) => {
  await expect(generateTable({ solved: 'ab_', blank: '_', moves })).rejects.toThrow(
    failure('BAD_DEFINITION', message),
  )
})
