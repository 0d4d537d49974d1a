// Builds dist/. Every entry is one file, because each further module adds to a program's start-up.
import { type BuildOptions, build } from 'esbuild'
import { $, fs, glob } from 'zx'

/** The libraries that end up inside the bundles. */
const BUNDLED = ['msgpackr', 'crc-32', 'jsonc-parser']

const anywhere: BuildOptions = {
  bundle: true,
  format: 'esm',
  target: 'es2022',
  outdir: 'dist',
  legalComments: 'none',
  logLevel: 'warning',
}
// With the browser's conditions, msgpackr leaves out its optional native add-on.
const node: BuildOptions = {
  ...anywhere,
  platform: 'node',
  conditions: ['browser'],
  mainFields: ['module', 'main'],
}

const entry = (name: string) => `runtime/entries/${name}.ts`

await fs.emptyDir('dist')
await Promise.all([
  $`tsc --project tsconfig.types.json`,
  build({ ...anywhere, entryPoints: ['index', 'small', 'hanoi', 'table'].map(entry) }),
  build({
    ...anywhere,
    entryPoints: [entry('standalone')],
    format: 'iife',
    globalName: 'shortlex',
    minify: true,
  }),
  build({ ...node, entryPoints: { generator: 'generator/index.ts', worker: 'generator/worker.ts' } }),
  // CommonJS, because Node starts it several milliseconds sooner than a module.
  build({
    ...node,
    entryPoints: { cli: 'scripts/cli/main.ts' },
    format: 'cjs',
    outExtension: { '.js': '.cjs' },
    define: { 'import.meta.url': 'moduleUrl' },
    banner: { js: '"use strict";\nconst moduleUrl = require("node:url").pathToFileURL(__filename);' },
  }),
  writeLicences(),
])

async function writeLicences(): Promise<void> {
  const paths = await glob(BUNDLED.map((name) => `node_modules/${name}/LICENSE*`))
  const notices = paths.sort().map((path) => `${path.split('/')[1]}\n\n${fs.readFileSync(path, 'utf8')}`)
  await fs.writeFile('dist/LICENSES.txt', notices.join('\n\n'))
}
