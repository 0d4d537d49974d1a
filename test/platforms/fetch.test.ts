// `fetchTable` in Chromium, from a real server and from another origin.
import { readdirSync } from 'node:fs'
import { sample } from 'shortlex/table'
import { describe, expect, test } from 'vitest'
import { ROOT, read } from '../helpers.ts'
import { flipped, largeTable } from '../large-tables.ts'
import { serve } from '../server.ts'
import { launch } from './chromium.ts'

const openPage = await launch()
const cube = await largeTable('group, packed')
const answersTo = (states) => states.map((state) => cube.loaded.solve(state))

const modules = readdirSync(`${ROOT}dist`).filter((name) => name.endsWith('.js'))
const SITE = {
  ...Object.fromEntries(modules.map((name) => [name, read(`dist/${name}`)])),
  '': `<link rel="icon" href="data:,"><script type="module">
    import { fetchTable, sample } from './table.js'
    const told = (promise) => promise.catch((error) => error.code + ': ' + error.message)
    globalThis.openAt = (url) => told(fetchTable(url).then((opened) => void (globalThis.solver = opened)))
    globalThis.solve = (states) => Promise.all(states.map((state) => told(solver.solve(state))))
    globalThis.draw = (options) => sample(solver, options)
  </script>`,
}

describe.each(['its own origin', 'another'])('from %s,', (origin) => {
  async function visit(manner) {
    const host = await serve(cube.file, manner, SITE)
    const site = origin === 'another' ? await serve(undefined, 'ranges', SITE) : host
    const page = await openPage({ offline: false })
    // Chromium logs every request that fails, and these tests make some fail.
    page.removeAllListeners('console')
    await page.goto(new URL('/', site.url).href)
    const call = (name, argument) =>
      page.evaluate(([name, argument]) => globalThis[name](argument), [name, argument])
    return { host, call, open: () => call('openAt', origin === 'another' ? host.url : 'puzzle.table') }
  }

  test('one answer takes a few pages, and many at once are right', async () => {
    const { host, call, open } = await visit('ranges')
    await open()
    expect(await call('solve', cube.states.slice(0, 1))).toEqual(answersTo(cube.states.slice(0, 1)))
    expect(host.bytes).toBeLessThan(32 * 1024)
    expect(await call('solve', cube.states)).toEqual(answersTo(cube.states))
    expect(await call('draw', { depth: 9, seed: 1 })).toEqual(sample(cube.loaded, { depth: 9, seed: 1 }))
    expect(host.wholeRequests).toBe(0)
  })

  test.each(['no ranges', 'a compressed file', 'ranges of the compressed file'])(
    'a host that sends %s will do',
    async (manner) => {
      const { call, open } = await visit(manner)
      expect(await open()).toBeUndefined()
      expect(await call('solve', cube.states)).toEqual(answersTo(cube.states))
    },
  )

  test.each([
    ['short replies', /^BAD_TABLE: .*cut short/],
    ['404', /^BAD_TABLE: cannot fetch .*404/],
    ['no reply', /^BAD_TABLE: cannot fetch .*Failed to fetch/],
    ['half a reply', /^BAD_TABLE: cannot fetch /],
  ])('%s: the failure names its cause, and the next query succeeds', async (manner, cause) => {
    const { host, call, open } = await visit(manner)
    expect(await open()).toMatch(cause)
    host.manner = 'ranges'
    await open()
    host.manner = manner
    const states = cube.states.slice(0, 2)
    expect(await call('solve', states)).toEqual(states.map(() => expect.stringMatching(cause)))
    host.manner = 'ranges'
    expect(await call('solve', states)).toEqual(answersTo(states))
  })

  test('a damaged page is not kept', async () => {
    const { host, call, open } = await visit('ranges')
    await open()
    const states = cube.states.slice(0, 1)
    host.file = flipped(cube.file, cube.codesAt)
    expect(await call('solve', states)).toEqual([expect.stringMatching(/^BAD_TABLE: .*damaged/)])
    host.file = cube.file
    expect(await call('solve', states)).toEqual(answersTo(states))
  })
})
