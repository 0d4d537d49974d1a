// Builds dist/. Every entry is one file, because each further module adds to a program's start-up.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { type BuildOptions, build, type Plugin } from 'esbuild'
import { fs, glob, path } from 'zx'

const entry = (name: string) => `runtime/entries/${name}.ts`
const cli = (name: string) => `scripts/cli/${name}.ts`

/** The libraries that end up inside the bundles. */
const BUNDLED = ['msgpackr', 'crc-32', 'jsonc-parser']

const anywhere: BuildOptions = {
  bundle: true,
  format: 'esm',
  target: 'es2022',
  outdir: 'dist',
  // Among other things, this puts the values of constants in place, where V8 can fold them.
  minifySyntax: true,
  legalComments: 'none',
  logLevel: 'warning',
}

const nativeBase64 = redirect('runtime/table/base64.ts', { path: path.resolve('scripts/base64.node.ts') })

const node: BuildOptions = {
  ...anywhere,
  platform: 'node',
  // With the browser's conditions, msgpackr leaves out its optional native add-on.
  conditions: ['browser'],
  mainFields: ['module', 'main'],
  plugins: [nativeBase64],
}

// CommonJS, because Node starts it several milliseconds sooner than a module.
const command: BuildOptions = {
  ...node,
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  supported: { 'dynamic-import': false },
}

await fs.emptyDir('dist')
await Promise.all([
  buildTypes(),
  build({ ...anywhere, entryPoints: ['index', 'small', 'hanoi', 'table'].map(entry) }),
  build({
    ...anywhere,
    entryPoints: [entry('standalone')],
    format: 'iife',
    globalName: 'shortlex',
    minify: true,
  }),
  build({
    ...node,
    entryPoints: {
      'index.node': entry('index'),
      generator: 'generator/index.ts',
      worker: 'generator/search/worker.ts',
    },
  }),
  buildCommand(),
  writeLicences(),
])
// Last, since it uses the package as any other program would.
await buildPlayground()

/** With no shell, because a git install builds on machines that have no bash. */
async function buildTypes(): Promise<void> {
  const args = ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.types.json']
  const [status] = await once(spawn(process.execPath, args, { stdio: 'inherit' }), 'exit')
  if (status !== 0) throw new Error('tsc could not write the declarations')
}

/** Two files: cli.cjs has what a query needs, and loads cli-rest.cjs for anything else. */
async function buildCommand(): Promise<void> {
  const takeFrom = (file: string, source: string) => redirect(cli(source), { path: file, external: true })
  await build({
    ...command,
    entryPoints: { cli: cli('main') },
    plugins: [nativeBase64, takeFrom('./cli-rest.cjs', 'rest')],
  })
  await build({
    ...command,
    entryPoints: { 'cli-rest': cli('rest') },
    plugins: [takeFrom('./cli.cjs', 'io/output'), takeFrom('./cli.cjs', 'io/table')],
    // The generator finds its worker by this URL, which CommonJS lacks.
    define: { 'import.meta.url': 'moduleUrl' },
    banner: { js: '"use strict";\nconst moduleUrl = require("node:url").pathToFileURL(__filename);' },
  })
}

/** One page, with its script and its style inside. */
async function buildPlayground(): Promise<void> {
  const folder = 'scripts/playground'
  const inline = async (file: string) =>
    (
      await build({
        ...anywhere,
        entryPoints: [`${folder}/${file}`],
        format: 'iife',
        minify: true,
        write: false,
      })
    ).outputFiles[0].text
  const [style, script] = [await inline('style.css'), await inline('main.ts')]
  const page = fs
    .readFileSync(`${folder}/index.html`, 'utf8')
    .replace('<link rel="stylesheet" href="style.css">', () => `<style>${style}</style>`)
    .replace('<script src="main.ts"></script>', () => `<script>${script}</script>`)
  await fs.writeFile('dist/playground.html', page)
}

/** Answers every import of one source file with something else. */
function redirect(source: string, result: { path: string; external?: boolean }): Plugin {
  return {
    name: source,
    setup: (bundler) =>
      bundler.onResolve({ filter: new RegExp(`/${path.basename(source)}$`) }, (request) =>
        request.kind !== 'entry-point' &&
        path.resolve(request.resolveDir, request.path) === path.resolve(source)
          ? result
          : undefined,
      ),
  }
}

async function writeLicences(): Promise<void> {
  const paths = await glob(BUNDLED.map((name) => `node_modules/${name}/LICENSE*`))
  const notices = paths.sort().map((file) => `${file.split('/')[1]}\n\n${fs.readFileSync(file, 'utf8')}`)
  await fs.writeFile('dist/LICENSES.txt', notices.join('\n\n'))
}
