// The playground in Chromium, and what a player can do there.
import { pathToFileURL } from 'node:url'
import { ROOT } from '../helpers.ts'
import { launch } from './chromium.ts'

const openPage = await launch()

export const TABS = ['magic-board', 'hanoi', 'eight-puzzle', 'twiddle-rows', 'pocket-cube']
export const CUBE = 'UUUURRRRFFFFDDDDLLLLBBBB'
export const DIRECTIONS = { d: 'down', l: 'left', r: 'right', u: 'up' }
export const phone = (width = 390, height = 664) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
})

/** The page's clock stands still, so an answer plays only as far as a test lets it. */
export async function openPlayground(tab, options) {
  const page = await openPage({ reducedMotion: 'reduce', ...options })
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(60_000)
  await page.goto(pathToFileURL(`${ROOT}dist/playground.html`).href)
  const text = (id) => page.textContent(`#${id}`)
  const ui = {
    page,
    text,
    board: () => text('board-words'),
    status: () => text('status'),
    texts: (selector) => page.locator(selector).allTextContents(),
    box: (selector) => page.locator(selector).boundingBox(),
    move: (name) => page.click(`#keys b:text-is(${JSON.stringify(name)})`),
    async choose(other) {
      await page.click(`#${other}`)
      await page.waitForSelector(other === 'own' ? '#workshop' : '#game:not([inert])')
    },
    async fill(start, target) {
      await page.fill('#start', start)
      await page.fill('#target', target)
    },
    async setLevel(start, target) {
      await ui.fill(start, target)
      await page.click('text="Set"')
    },
    async generate(definition) {
      if (definition) {
        await page.fill(
          '#definition',
          typeof definition === 'string' ? definition : JSON.stringify(definition),
        )
      }
      await page.click('#generate')
      await page.waitForSelector('#generate:text-is("Generate")')
    },
    async reload() {
      await page.reload()
      await page.waitForSelector('#game:not([inert])')
    },
    colours: (selector) =>
      page.$$eval(selector, (all) => all.map((one) => getComputedStyle(one).backgroundColor)),
    async solve() {
      await page.click('#solve')
      await page.clock.runFor(60_000)
    },
    /** Runs the clock until the board reads otherwise. */
    async nextBeat() {
      for (const before = await ui.board(); (await ui.board()) === before; ) await page.clock.runFor(100)
    },
  }
  await ui.choose(tab)
  return ui
}

/** The labels as they lie on the screen, row by row. */
export function seenRows(page) {
  return page.$$eval('#board span', (tiles) => {
    const seen = tiles.map((tile) => ({ label: tile.textContent, ...tile.getBoundingClientRect().toJSON() }))
    const rows = Map.groupBy(
      seen.sort((first, second) => first.y - second.y || first.x - second.x),
      ({ y }) => y,
    )
    return [...rows.values()].map((row) => row.map(({ label }) => label).join(' ')).join('; ')
  })
}
