// What release 0.1.0 made. Users commit these bytes and publish these seeds, so they never change.
import { createHash } from 'node:crypto'
import { generateTable } from 'shortlex/generator'
import { loadTable, sample } from 'shortlex/table'
import { expect, test } from 'vitest'
import { definitionOf } from './helpers.ts'

test.each([
  ['magic-board', 'packed', '996f968b3db3e82f'],
  ['pancake-8', 'linked', '94e4b72643e3dba2'],
  ['twiddle-3x3', 'linked', 'bea8895da5dc6479'],
  ['twiddle-3x3', 'packed', 'a830981c10f61f1e'],
  ['lrx-10', 'packed', 'b1242bd90194f661'],
  ['topspin-10', 'packed', '64413cb839d278cb'],
])('%s, %s, keeps its bytes', async (name, layout, digest) => {
  const bytes = await generateTable(definitionOf(name), { layout })
  expect(createHash('sha256').update(bytes).digest('hex').slice(0, 16)).toBe(digest)
})

test.each([
  ['magic-board', 1, ['87654321', '23418567', '41236785']],
  ['magic-board', 5, ['74518326', '68734215', '75182346']],
  ['magic-board', 9, ['43576182', '72345861', '67823154']],
  ['magic-board', 12, ['58673124', '85264713', '85437162']],
  ['magic-board', 13, ['68231457', '53428167', '53467182']],
  ['magic-board', 17, ['13675248', '24375681', '27835461']],
  ['magic-board', 21, ['25384761', '63817245', '67432185']],
  ['magic-board', 22, ['34215678', '63812547', '45276183']],
  ['lrx-10', 8, ['4,5,7,6,8,9,10,1,2,3', '7,8,9,10,1,2,4,5,3,6', '2,4,6,5,7,8,9,10,1,3']],
  ['lrx-10', 16, ['5,6,8,10,7,9,3,2,1,4', '6,4,7,9,2,8,10,1,3,5', '8,7,9,10,4,2,1,3,6,5']],
  ['lrx-10', 30, ['3,2,10,4,8,9,5,7,1,6', '1,9,3,7,8,2,10,5,4,6', '8,10,7,9,6,5,2,1,4,3']],
  ['lrx-10', 44, ['1,2,10,9,8,7,6,5,4,3', '1,10,9,8,7,6,5,4,3,2', '1,10,9,8,7,6,5,4,3,2']],
])('%s at depth %i keeps its seeded draws of one', async (name, depth, states) => {
  const solver = loadTable(await generateTable(definitionOf(name)))
  const options = [{ seed: 1 }, { seed: 2 ** 40 }, { seed: 7, fromSolved: true }]
  expect(options.flatMap((more) => sample(solver, { depth, ...more }))).toEqual(states)
})
