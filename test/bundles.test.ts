import { readdirSync } from 'node:fs'
import { runInNewContext } from 'node:vm'
import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'
import { expect, test } from 'vitest'
import { ROOT } from './helpers.ts'

async function bundle(contents) {
  const options = { bundle: true, minify: true, write: false, format: 'esm', platform: 'browser' }
  return (await build({ ...options, stdin: { contents, resolveDir: ROOT } })).outputFiles[0].text
}

function expectWithin(code, limit) {
  const kib = gzipSync(code).length / 1024
  console.log(`${kib.toFixed(2)} KiB gzipped, of ${limit}`)
  expect(kib).toBeLessThanOrEqual(limit)
}

/** With the language's own globals and atob, and no eval. */
function runBare(code) {
  const context = { atob, input: '' }
  runInNewContext(code, context, { contextCodeGeneration: { strings: false, wasm: false } })
  return context.result
}

test('solving with shortlex/small takes at most 13.25 KiB', async () => {
  const code = await bundle(
    `import { magicBoard } from 'shortlex/small'; globalThis.result = magicBoard.solve('12345678', '82754631')`,
  )
  expect(runBare(code)).toBe('AC')
  expectWithin(code, 13.25)
  expect(code).not.toMatch(/canonical|fromSolved|disks/)
})

test.each([
  ['loadTable', 25, "export { loadTable } from 'shortlex/table'"],
  [
    'with generateTable, it',
    54,
    "export { loadTable } from 'shortlex/table'; export { generateTable } from 'shortlex/generator'",
  ],
])('%s takes at most %i KiB', async (_, kib, contents) => {
  expectWithin(await bundle(contents), kib)
})

test('only a program that reads a definition from text carries the JSON parser', async () => {
  expect(await bundle("export { parseDefinition } from 'shortlex/generator'")).toContain('OpenBraceToken')
  expect(await bundle("export { generateTable } from 'shortlex/generator'")).not.toContain('OpenBraceToken')
})

test('only a program that fetches a table carries the code for it', async () => {
  const traces = /Content-Range|pageChecksums|\.remote\b/
  expect(await bundle("export { fetchTable } from 'shortlex/table'")).toMatch(traces)
  for (const contents of [
    "export * from 'shortlex'",
    "export * from 'shortlex/small'",
    "export { loadTable } from 'shortlex/table'",
  ]) {
    expect(await bundle(contents)).not.toMatch(traces)
  }
})

test.each(['shortlex', 'shortlex/small'])('all of %s carries no space but its own', async (entry) => {
  const code = await bundle(`import * as all from '${entry}'; globalThis.result = all`)
  const other = await bundle(`import * as all from 'shortlex/table'; globalThis.result = all`)
  // The chain, sliding tiles, pieces that look alike, and labels.
  for (const trace of [/\.cosets|cosets:/, /does not cover/, /since pieces look alike/, /shades/]) {
    expect(other).toMatch(trace)
    expect(code).not.toMatch(trace)
  }
})

test.each(['shortlex', 'shortlex/small', 'shortlex/hanoi'])(
  'hanoiDistance from %s takes at most 1.5 KiB',
  async (entry) => {
    const code = await bundle(
      `import { hanoiDistance } from '${entry}'; globalThis.result = hanoiDistance('BCCBABC')`,
    )
    expect(runBare(code)).toBe(95n)
    expectWithin(code, 1.5)
  },
)

test.each([
  ['runtime', /^(runtime\/|data\/|node:(zlib|fs)$|msgpackr\/unpack$|crc-32$)/],
  [
    'generator',
    /^(generator\/|runtime\/(?!entries)|node:|msgpackr\/(un)?pack$|crc-32$|jsonc-parser$|esbuild$)/,
  ],
])('%s/ imports only what lies below it', async (folder, allowed) => {
  const files = readdirSync(ROOT + folder, { recursive: true }).filter((file) => file.endsWith('.ts'))
  const { metafile } = await build({
    entryPoints: files.map((file) => `${folder}/${file}`),
    absWorkingDir: ROOT,
    outdir: 'unused',
    packages: 'external',
    format: 'esm',
    bundle: true,
    metafile: true,
    write: false,
  })
  const imports = Object.values(metafile.inputs).flatMap((input) => input.imports.map(({ path }) => path))
  expect(imports).toContain('runtime/spaces/cantor.ts')
  expect(imports.filter((path) => !allowed.test(path))).toEqual([])
})
