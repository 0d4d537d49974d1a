import { expect, test } from 'vitest'
import { definitionOf } from '../helpers.ts'
import { DIRECTIONS, openPlayground, phone, TABS } from './playground.ts'

test.each([
  [320, 568],
  [390, 664],
  [667, 375],
])('at %i by %i, every board is seen with its target, and nothing is too wide', async (width, height) => {
  const { page, choose, box } = await openPlayground('hanoi', phone(width, height))
  for (const tab of TABS) {
    await choose(tab)
    expect(await page.evaluate('[scrollY, document.documentElement.scrollWidth]')).toEqual([0, width])
    for (const stage of [await box('#board'), await box('#goal')]) {
      expect(stage.height, tab).toBeGreaterThan(40)
      expect(stage.y + stage.height, tab).toBeLessThan(height)
    }
  }
})

test.each([
  ['Set', 'magic-board', ({ setLevel }) => setLevel('12345678', '82754631')],
  [
    'Solve',
    'pocket-cube',
    async ({ page }) => {
      await page.$eval('#solve', (button) => button.scrollIntoView())
      await page.tap('#solve')
    },
  ],
  [
    'New level',
    'hanoi',
    async ({ page }) => {
      await page.$eval('#deal', (button) => button.scrollIntoView())
      await page.tap('#deal')
    },
  ],
  ['Generate', 'own', ({ generate }) => generate()],
])('on a phone, %s brings the board and its target into view', async (_, tab, act) => {
  const ui = await openPlayground(tab, phone())
  await act(ui)
  for (const { y, height } of [await ui.box('#board'), await ui.box('#goal')]) {
    expect(y).toBeGreaterThanOrEqual(0)
    expect(y + height).toBeLessThan(664)
  }
})

test('a hole in a sliding puzzle is a wall, seen and spoken, even where a row just ends', async () => {
  const { page, generate, setLevel, board, box } = await openPlayground('own')
  await generate({
    solved: 'abc_',
    blank: '_',
    grid: [
      [1, 2, 3],
      [null, 4],
    ],
    moves: DIRECTIONS,
  })
  await setLevel('a_cb', 'abc_')
  expect(await board()).toBe('a gap c; wall b wall')
  const stage = await box('#board')
  const walls = await Promise.all(
    (await page.locator('#board .wall').all()).map((wall) => wall.boundingBox()),
  )
  const cellOf = ({ x, y, width }) =>
    [x - stage.x, y - stage.y].map((offset) => Math.abs(Math.round(offset / width)))
  expect(walls.map(cellOf)).toEqual([
    [0, 1],
    [2, 1],
  ])
})

test.each([
  ['skewb', 6, 5],
  ['pyraminx', 4, 6],
  ['pocket-cube', 6, 4],
  ['twiddle-rows', 0, 0],
])('%s has %i faces of %i tiles, which stand apart', async (name, count, size) => {
  const { page, generate } = await openPlayground('own')
  await generate(definitionOf(name))
  const boxes = (selector) =>
    page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().toJSON()))
  const [faces, tiles] = [await boxes('#board .face'), await boxes('#board span')]
  const touches = (one) => (other) =>
    one.left < other.right + 2 &&
    other.left < one.right + 2 &&
    one.top < other.bottom + 2 &&
    other.top < one.bottom + 2
  expect(
    faces.map((face) => [faces.filter(touches(face)).length, tiles.filter(touches(face)).length]),
  ).toEqual(Array(count).fill([1, size]))
})

test('a label that names a colour has it, among any others', async () => {
  const { generate, colours } = await openPlayground('own')
  await generate({ solved: 'Blue navy inherit x', moves: { a: '2341' } })
  expect(await colours('#goal span')).toEqual([
    'rgb(106, 169, 255)',
    expect.stringMatching(/^color\(srgb 0 0 0\.5/),
    expect.stringMatching(/^oklch/),
    expect.stringMatching(/^oklch/),
  ])
})

test('initials of colours keep them beside a gap', async () => {
  const { generate, colours } = await openPlayground('own')
  await generate({ solved: 'BG_', blank: '_', grid: [[1, 2, 3]], moves: DIRECTIONS })
  expect(await colours('#goal span')).toEqual(['rgb(106, 169, 255)', 'rgb(82, 207, 124)'])
})

test('a light is bright when on and dark when off, and says which', async () => {
  const { generate, setLevel, colours, board } = await openPlayground('own')
  await generate({ twists: 2, moves: { a: [-1, -2, 3, 4], b: [1, -2, -3, 4] } })
  await setLevel('-1 2 -3 4', '1 2 3 4')
  const [on, off] = ['rgb(255, 225, 77)', 'rgb(48, 52, 63)']
  expect([await colours('#board span'), await board()]).toEqual([[on, off, on, off], 'on off on off'])
})
