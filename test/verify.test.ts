import { generateTable, verifyTable } from 'shortlex/generator'
import { loadTable } from 'shortlex/table'
import { describe, expect, test } from 'vitest'
import { provenIn } from '../generator/relayout.ts'
import { definitionOf, forge } from './helpers.ts'
import { KINDS, layoutsFor, randomFrom, randomPuzzle } from './puzzles.ts'

describe.each(KINDS)('a table of %s', (kind) => {
  test.each([0, 1, 2, 3])('fails its proof with any bit of its codes flipped (%i)', async (seed) => {
    const random = randomFrom(seed)
    for (const layout of layoutsFor(seed)) {
      const solver = loadTable(await generateTable(randomPuzzle(kind, seed), { layout }))
      const { codes } = solver.table
      expect(verifyTable(solver).ok).toBe(true)
      // The last byte may be padding.
      for (let flips = 0; flips < 12 && codes.length > 1; flips++) {
        const [at, bit] = [random(codes.length - 1), 1 << random(8)]
        codes[at] ^= bit
        expect(verifyTable(solver)).toEqual({ ok: false, problem: expect.stringMatching(/code|parent/) })
        codes[at] ^= bit
      }
    }
  })

  test.each([0, 2])('changes layout into what the search would write (%i)', async (seed) => {
    const generate = async (layout) =>
      loadTable(await generateTable(randomPuzzle(kind, seed), { layout })).table
    const tables = await Promise.all(layoutsFor(seed).map(generate))
    for (const from of tables)
      for (const to of tables) expect(`${provenIn(from, to.layout).codes}`).toBe(`${to.codes}`)
  })
})

describe('a forged chain', async () => {
  const file = await generateTable({ twists: 3, moves: { a: '2+1 3+2 1 4', b: '1 3 4 2' } })
  const swapFirstPoints = (coset) => coset.with(0, coset[1]).with(1, coset[0])

  test.each([
    [
      'a coset that no moves make',
      ({ chain }) => chain[0].cosets.push(swapFirstPoints(chain[0].cosets.pop())),
    ],
    ['to one place twice', ({ chain }) => chain[0].cosets.copyWithin(1, 2, 3)],
    ['a cell that later levels move', ({ chain }) => chain.reverse()],
    ['but the moves make', ({ puzzle }) => Object.assign(puzzle.moves[1], { state: [2, 1, 3, 4] })],
    ['look alike', ({ puzzle }) => Object.assign(puzzle, { solved: [...'aaab'] })],
  ])('is found to have %s', (problem, edit) => {
    expect(verifyTable(forge(file, edit))).toEqual({ ok: false, problem: expect.stringContaining(problem) })
  })
})

test('a wrong code for another place of the blank is found', async () => {
  const solver = loadTable(await generateTable(definitionOf('eight-puzzle')))
  solver.table.codes[solver.table.codes.length - 9] ^= 1
  expect(verifyTable(solver).problem).toMatch(/in section 8/)
})
