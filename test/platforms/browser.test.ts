import { createHash } from 'node:crypto'
import { mkdirSync, readdirSync, symlinkSync } from 'node:fs'
import * as esbuild from 'esbuild'
import { magicBoard, sample } from 'shortlex'
import { exportTable, generateTable, importPuzzle, verifyTable } from 'shortlex/generator'
import { loadTable } from 'shortlex/table'
import * as vite from 'vite'
import { describe, expect, test } from 'vitest'
import { definitionOf, lrx, ROOT, read, scratchFolder } from '../helpers.ts'
import { launch } from './chromium.ts'

const openPage = await launch()

/** Runs `main.js` under a policy without eval or workers. Chromium reports even a caught eval, which fails the test. */
async function serve(files) {
  const page = await openPage()
  await page.route('http://localhost/**', (route) => {
    const name = new URL(route.request().url()).pathname.slice(1)
    const headers = {
      'content-type': name.endsWith('.js') ? 'text/javascript' : 'text/html',
      'content-security-policy': "default-src 'self'; worker-src 'none'",
    }
    return route.fulfill({ headers, body: files[name] ?? '<script type="module" src="main.js"></script>' })
  })
  await page.goto('http://localhost/')
  return page
}

test('every way to a solver works under a Content Security Policy without eval', async () => {
  const modules = readdirSync(`${ROOT}dist`).filter((name) => name.endsWith('.js'))
  const page = await serve({
    ...Object.fromEntries(modules.map((name) => [name, read(`dist/${name}`)])),
    'exported.js': exportTable(magicBoard, { language: 'js' }).source,
    'board.msgpack': read('data/magic-board.linked.msgpack'),
    'main.js': `
      import exported from './exported.js'
      import { generateTable } from './generator.js'
      import * as linked from './index.js'
      import { magicBoard, sample } from './small.js'
      import { loadTable } from './table.js'
      const loaded = loadTable(await (await fetch('board.msgpack')).arrayBuffer())
      const generated = loadTable(await generateTable(${read('data/puzzles/magic-board.json')}))
      const solvers = [magicBoard, linked.magicBoard, loaded, generated, exported]
      const answers = solvers.map((solver) => solver.solve('12345678', '82754631'))
      document.title = [answers, sample(exported, { depth: 17, seed: 3 })].join(' ')`,
  })
  const level = sample(magicBoard, { depth: 17, seed: 3 })
  await expect.poll(() => page.title(), { timeout: 30_000 }).toBe(`AC,AC,AC,AC,AC ${level}`)
})

const project = scratchFolder()
mkdirSync(project.path('node_modules'))
symlinkSync(ROOT, project.path('node_modules/shortlex'))
project.write('index.html', '<script type="module" src="main.js"></script>')
project.write(
  'main.js',
  `import { generateTable, importPuzzle, verifyTable } from 'shortlex/generator'
  import { loadTable } from 'shortlex/table'
  Object.assign(globalThis, { generateTable, importPuzzle, verifyTable, loadTable })`,
)

/** Each returns its script and its warnings. Neither is told anything about the package. */
const BUNDLERS = {
  async esbuild() {
    const entryPoints = [project.path('main.js')]
    const { outputFiles, warnings } = await esbuild.build({
      entryPoints,
      bundle: true,
      minify: true,
      write: false,
    })
    return { script: outputFiles[0].text, warnings }
  },
  async Vite() {
    const warnings = []
    const customLogger = { ...vite.createLogger('silent'), warn: (warning) => warnings.push(warning) }
    const { output } = await vite.build({
      root: project.cwd,
      logLevel: 'warn',
      customLogger,
      build: { write: false },
    })
    return { script: output.find(({ isEntry }) => isEntry).code, warnings }
  },
}

describe.each(Object.keys(BUNDLERS))('the generator, bundled by %s,', async (bundler) => {
  const bundle = await BUNDLERS[bundler]()
  const open = () => serve({ 'main.js': bundle.script })

  test('draws no warning', () => {
    expect(bundle.warnings).toEqual([])
  })

  test.each([
    ['magic-board', 'linked', undefined],
    ['m12', 'packed', 'group'],
    ['pocket-cube', 'depths', 'group'],
    ['eight-puzzle', 'packed', 'sliding'],
    ['cross', 'depths', 'arrangement'],
    ['twiddle-rows', 'linked', 'arrangement'],
  ])('makes and proves the same %s table as Node, %s', async (name, layout, space) => {
    const bytes = await generateTable(definitionOf(name), { layout })
    expect(loadTable(bytes).table.space).toBe(space)
    const page = await open()
    const inBrowser = await page.evaluate(
      async ([definition, layout]) => {
        const bytes = await globalThis.generateTable(definition, { layout, threads: 2 })
        const digest = [...new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))]
        return { digest, proof: globalThis.verifyTable(bytes), shared: typeof SharedArrayBuffer }
      },
      [definitionOf(name), layout],
    )
    const digest = [...createHash('sha256').update(bytes).digest()]
    expect(inBrowser).toEqual({ digest, proof: { ...verifyTable(bytes), ok: true }, shared: 'undefined' })
  })

  test('imports a puzzle as Node does', async () => {
    const text = 'Set P 3 2\nSolved\nP\n1 2 3\nEnd\nMove M\nP\n2 3 1\n1 0 0\nEnd\n'
    const page = await open()
    expect(await page.evaluate((text) => globalThis.importPuzzle(text), text)).toEqual(importPuzzle(text))
  })

  // Neither search can end in the time of a few frames, so these see them only if it gives way.
  test.each([
    ['different', lrx(11)],
    ['alike', { ...lrx(26), solved: 'ab'.repeat(13) }],
  ])('lets the page draw while it searches %s pieces, and stops on a signal', async (_, definition) => {
    const page = await open()
    const outcome = await page.evaluate((definition) => {
      const controller = new AbortController()
      const abortAfter = (frames) =>
        frames ? requestAnimationFrame(() => abortAfter(frames - 1)) : controller.abort('three frames')
      const onProgress = ({ depth }) => depth === 1 && abortAfter(3)
      return globalThis.generateTable(definition, { signal: controller.signal, onProgress, threads: 2 }).then(
        () => 'finished',
        (reason) => reason,
      )
    }, definition)
    expect(outcome).toBe('three frames')
  })
})
