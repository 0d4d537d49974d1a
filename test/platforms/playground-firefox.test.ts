// What depends on the browser: layout, colours, focus, keys and storage.
// Puppeteer drives it, since Playwright needs more of WebDriver BiDi than Firefox ESR has.
import { pathToFileURL } from 'node:url'
import puppeteer from 'puppeteer-core'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { definitionOf, ROOT, succeed } from '../helpers.ts'

const executablePath = succeed('sh', ['-c', 'command -v firefox-esr']).trim()
const browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 120_000 })
afterAll(() => browser.close())

const PHONE = { width: 390, height: 664 }

async function openPlayground(tab) {
  const context = await browser.createBrowserContext()
  const page = await context.newPage()
  const errors = []
  page.on('pageerror', (error) => errors.push(error.message))
  onTestFinished(async () => {
    await context.close()
    expect(errors).toEqual([])
  })
  await page.setViewport(PHONE)
  await page.goto(pathToFileURL(`${ROOT}dist/playground.html`).href)
  const ready = () => page.waitForSelector('#game:not([inert])')
  await page.click(`#${tab}`)
  if (tab !== 'own') await ready()
  const fill = async (id, value) => {
    await page.$eval(`#${id}`, (field) => {
      field.focus()
      field.select()
    })
    await page.keyboard.type(value)
  }
  return {
    page,
    ready,
    fill,
    text: (id) => page.$eval(`#${id}`, (one) => one.textContent),
    async generate(definition) {
      await fill('definition', JSON.stringify(definition))
      await page.click('#generate')
      await ready()
    },
  }
}

test.each(['magic-board', 'hanoi', 'eight-puzzle', 'twiddle-rows', 'pocket-cube'])(
  '%s deals a level into view on a phone, and solves it',
  async (tab) => {
    const { page, text } = await openPlayground(tab)
    await page.focus('#difficulty')
    await page.keyboard.press('Home')
    await page.click('#deal')
    const { y, height } = await page.$eval('#board', (board) => board.getBoundingClientRect().toJSON())
    expect([y >= 0, height > 100, y + height < PHONE.height]).toEqual([true, true, true])
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(PHONE.width)
    await page.click('#solve')
    await page.waitForSelector('#status.won')
    expect(await text('moves')).toBe('1')
  },
)

test('a typed answer plays after Enter in a field', async () => {
  const { page, fill, text } = await openPlayground('pocket-cube')
  await fill('start', 'RFDDFUDFRRUFLLDRUBLBLBUB\n')
  await page.keyboard.type("F2 R U R2 F2 U' F' R2 U2")
  expect(await text('status')).toBe('Solved at par!')
})

test('a reload keeps a pasted puzzle and its game', async () => {
  const { page, generate, ready, text } = await openPlayground('own')
  await generate(definitionOf('twiddle-rows'))
  await page.keyboard.type('aB')
  const game = async () => [await text('board-words'), await page.$eval('#definition', (box) => box.value)]
  const before = await game()
  await page.reload()
  await ready()
  expect([await game(), await text('moves')]).toEqual([before, '2'])
})

test('a label is dark on a light colour, and white on a dark one', async () => {
  const { page, generate } = await openPlayground('own')
  await generate({ solved: 'yellow navy', moves: { a: '21' } })
  const inks = await page.$$eval('#goal span', (tiles) => tiles.map((tile) => getComputedStyle(tile).color))
  expect(inks).toEqual(['oklch(0.25 0 0)', 'oklch(1 0 0)'])
})
