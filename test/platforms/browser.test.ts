import { magicBoard, sample } from 'shortlex'
import { exportTable } from 'shortlex/generator'
import { expect, test } from 'vitest'
import { read } from '../helpers.ts'
import { launch } from './chromium.ts'

const openPage = await launch()

const FILES = {
  '/': '<script type="module" src="main.js"></script>',
  '/small.js': read('dist/small.js'),
  '/index.js': read('dist/index.js'),
  '/table.js': read('dist/table.js'),
  '/exported.js': exportTable(magicBoard, { language: 'js' }).source,
  '/board.msgpack': read('data/magic-board.linked.msgpack'),
  '/main.js': `
    import exported from './exported.js'
    import * as linked from './index.js'
    import { magicBoard, sample } from './small.js'
    import { loadTable } from './table.js'
    const loaded = loadTable(await (await fetch('board.msgpack')).arrayBuffer())
    const answers = [magicBoard, linked.magicBoard, loaded, exported].map((solver) => solver.solve('12345678', '82754631'))
    document.title = [answers, sample(exported, { depth: 17, seed: 3 })].join(' ')`,
}

// Chromium reports even an eval that is caught, and a report fails the test.
test('every way to a solver works under a Content Security Policy without eval', async () => {
  const page = await openPage()
  await page.route('http://localhost/**', (route) => {
    const { pathname } = new URL(route.request().url())
    const type = pathname.endsWith('.js') ? 'text/javascript' : 'text/html'
    const headers = { 'content-type': type, 'content-security-policy': "default-src 'self'" }
    return route.fulfill({ headers, body: FILES[pathname] ?? '' })
  })
  await page.goto('http://localhost/')
  const level = sample(magicBoard, { depth: 17, seed: 3 })
  await expect.poll(() => page.title(), { timeout: 10_000 }).toBe(`AC,AC,AC,AC ${level}`)
})
