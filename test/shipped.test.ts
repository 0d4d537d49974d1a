import { readdirSync } from 'node:fs'
import { generateTable } from 'shortlex/generator'
import { loadTable } from 'shortlex/table'
import { expect, test } from 'vitest'
import { definitionOf, ROOT, solverOf } from './helpers.ts'
import { pathsFrom } from './oracles.ts'

test('each shipped puzzle has the name of its file', () => {
  const names = readdirSync(`${ROOT}data/puzzles`).flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? [])
  expect(names.map((name) => definitionOf(name).name)).toEqual(names)
})

test.each([
  ['pocket-cube', 'group', 3_674_160, 11, 'OEIS A079761'],
  ['pyraminx', 'group', 933_120, 11, 'OEIS A079744'],
  ['skewb', 'group', 3_149_280, 11, 'OEIS A079745'],
  ['lights-out', 'group', 8_388_608, 15, 'OEIS A079873'],
  ['burnt-pancake-8', 'group', 10_321_920, 15, 'OEIS A078941'],
  ['eight-puzzle', 'sliding', 181_440, 31, 'OEIS A089473'],
  ['cross', 'arrangement', 190_080, 8, 'github.com/2017YANR02/cuberoot.me'],
])('%s is a %s of %i states and diameter %i, as %s has it', async (name, space, states, diameter) => {
  const { table } = loadTable(await generateTable(definitionOf(name), { layout: 'depths' }))
  expect(table.space).toBe(space)
  expect([table.depthCounts.reduce((sum, n) => sum + n), table.depthCounts.length - 1]).toEqual([
    states,
    diameter,
  ])
})

test('twiddle-rows has the depths that the oracle finds', async () => {
  const { puzzle, depthCounts } = (await solverOf(definitionOf('twiddle-rows'))).table
  const moves = Object.fromEntries(puzzle.moves.map(({ name, state }) => [name, [...state]]))
  const lengths = [...pathsFrom('111222333', moves).values()].map((path) => path.length)
  expect(lengths).toHaveLength(1680)
  expect(depthCounts.flatMap((count, depth) => Array(count).fill(depth))).toEqual(lengths)
})

// Counts would not show a move that turns the wrong way, or has another's name. These states agree with
// csTimer's drawings of the scrambles and, for the cross, with cubing.js.
test.each([
  ['pocket-cube', "U' F2 R F2 R' F U2 R' U R'", 'ULUBDDFBLRUDFRDURBLLFFRB'],
  ['pyraminx', "U B' L U' R' B U R U'", 'YGGRYGRYRBYRBBBRBGGGYRYB'],
  ['skewb', "R U B R U' L B' L", 'LFLFURDULRLFFDBLDDBDBURUFRUBBR'],
  ['cross', "D R' F U2 L B' D2 F' R U' B L'", 'x?,x?,x?,x?,x?,x?,6+1,5,7+1,x?,8+1,x?'],
])('%s turns as the WCA notation says', async (name, scramble, state) => {
  const solver = await solverOf(definitionOf(name))
  expect(solver.apply(solver.solved, scramble)).toBe(state)
})
