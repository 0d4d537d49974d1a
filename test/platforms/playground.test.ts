import { pathToFileURL } from 'node:url'
import { hanoiDistance, magicBoard } from 'shortlex'
import { expect, test } from 'vitest'
import { ROOT } from '../helpers.ts'
import { launch } from './chromium.ts'

const openPage = await launch()

async function openPlayground(game, options) {
  const page = await openPage(options)
  await page.goto(pathToFileURL(`${ROOT}dist/playground.html`).href)
  await page.click(`#${game}`)
  const setLevel = async (start, target) => {
    await page.fill('#start', start)
    await page.fill('#target', target)
    await page.click('text="Set"')
  }
  const state = () => page.getAttribute('#stage', 'aria-label')
  return { page, setLevel, state, status: () => page.textContent('#status') }
}

test('the board is played by mouse and keyboard, with hints and undo', async () => {
  const { page, setLevel, state, status } = await openPlayground('board')
  await setLevel('1234/8765', '82754631')
  expect(await page.textContent('#par')).toBe('2')
  await page.click('#key-B')
  expect(await state()).toBe('41236785')
  await page.keyboard.type('uh')
  expect(await status()).toBe('Try A.')
  await page.keyboard.type('ac')
  expect([await state(), await status()]).toEqual(['82754631', 'Solved at par!'])
})

test('Hanoi is played by touch on a phone, and keeps to the rules', async () => {
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true }
  const { page, setLevel, state, status } = await openPlayground('hanoi', phone)
  await setLevel('aa', 'bb')
  await page.locator('#stage').scrollIntoViewIfNeeded()
  const { x, y, width, height } = await page.locator('#stage').boundingBox()
  const tap = async (pegs) => {
    for (const peg of pegs)
      await page.touchscreen.tap(x + (width * ('ABC'.indexOf(peg) + 0.5)) / 3, y + height / 2)
  }
  await tap('ACAC')
  expect([await state(), await status()]).toEqual(['CA', 'A disk cannot lie on a smaller one.'])
  await tap('ABCB')
  expect(await status()).toBe('Solved at par!')
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360)
})

test.each([
  ['board', 22, (start, target) => magicBoard.distance(start, target)],
  ['hanoi', 63, (start, target) => Number(hanoiDistance(start, target))],
])('a %s level has the chosen par, and its solution plays to the end', async (game, hardest, distance) => {
  const { page, state, status } = await openPlayground(game)
  for (const par of [hardest, 4]) {
    await page.fill('#difficulty', `${par}`)
    expect(distance(await state(), await page.inputValue('#target'))).toBe(par)
  }
  await page.click('#solve')
  await expect.poll(status, { timeout: 20_000 }).toBe('Solved at par!')
  expect([await page.textContent('#moves'), await page.textContent('#solve')]).toEqual(['4', 'Solve'])
})

test('a bad level is explained, as text', async () => {
  const { page, setLevel } = await openPlayground('board')
  await setLevel('<b>1</b>', '12345678')
  expect(await page.textContent('#fault')).toContain('"<b>1</b>", expected 1 to 8')
})
