// What earlier releases made. Users commit these bytes and publish these text seeds, so they never change.
import { generateTable } from 'shortlex/generator'
import { loadTable, sample } from 'shortlex/table'
import { expect, test } from 'vitest'
import { definitionOf, digestOf, withoutPages } from './helpers.ts'

test.each([
  ['magic-board', 'packed', '996f968b3db3e82f'],
  ['pancake-8', 'linked', '94e4b72643e3dba2'],
  ['twiddle-3x3', 'packed', 'a830981c10f61f1e'],
  ['lrx-10', 'packed', 'b1242bd90194f661'],
  ['topspin-10', 'packed', '64413cb839d278cb'],
])('%s, %s, keeps its bytes', async (name, layout, digest) => {
  const bytes = await generateTable(definitionOf(name), { layout })
  expect(digestOf(bytes)).toBe(digest)
})

test('a file of over 1 MiB gains pages, and nothing else', async () => {
  const bytes = await generateTable(definitionOf('twiddle-3x3'), { layout: 'linked' })
  expect(digestOf(withoutPages(bytes, 1))).toBe('bea8895da5dc6479')
})

test.each([
  ['magic-board', 1, ['23418567', '87654321', '17245368']],
  ['magic-board', 5, ['35427186', '58172346', '75481362']],
  ['magic-board', 9, ['24381576', '82156437', '64158237']],
  ['magic-board', 12, ['58732461', '46782513', '16823547']],
  ['magic-board', 13, ['56713248', '58476321', '24851763']],
  ['magic-board', 17, ['76243158', '27468153', '17328465']],
  ['magic-board', 21, ['34567218', '13542867', '41863572']],
  ['magic-board', 22, ['34215678', '63812547', '45276183']],
  ['lrx-10', 8, ['2,10,9,1,3,4,5,6,7,8', '1,9,2,3,4,5,6,7,10,8', '3,4,5,6,7,8,10,1,9,2']],
  ['lrx-10', 16, ['6,7,1,10,9,3,2,4,5,8', '5,8,9,1,2,3,10,4,7,6', '3,5,6,8,10,7,9,2,1,4']],
  ['lrx-10', 30, ['9,6,7,5,10,2,4,8,1,3', '6,4,10,8,9,7,3,5,2,1', '1,9,8,6,7,2,3,10,5,4']],
  ['lrx-10', 44, ['1,10,9,8,7,6,5,4,3,2', '1,2,10,9,8,7,6,5,4,3', '3,2,1,10,9,8,7,6,5,4']],
])('%s at depth %i keeps its seeded draws of one', async (name, depth, states) => {
  const solver = loadTable(await generateTable(definitionOf(name)))
  const options = [{ seed: 'a' }, { seed: '2027-01-02' }, { seed: 'round 7', fromSolved: true }]
  expect(options.flatMap((more) => sample(solver, { depth, ...more }))).toEqual(states)
})
