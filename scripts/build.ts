// Builds dist/. An entry is one file wherever it can be, because each further module adds to a program's start-up.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { pathToFileURL } from 'node:url'
import { type BuildOptions, build, type Plugin } from 'esbuild'
import { fs, glob, path } from 'zx'

const entry = (name: string) => `runtime/entries/${name}.ts`
const cli = (name: string) => `scripts/cli/${name}.ts`

/** The libraries that end up inside the bundles. */
const BUNDLED = ['crc-32', 'jsonc-parser', 'msgpackr']

/** A file called `name.assets.ts` exports functions that read or bundle source. This puts in their results. */
const inlineAssets: Plugin = {
  name: 'assets',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.assets\.ts$/ }, async (file) => {
      const assets: Record<string, () => unknown> = await import(pathToFileURL(file.path).href)
      const inline = (name: string) => `export const ${name} = () => (${JSON.stringify(assets[name]())})`
      return { contents: Object.keys(assets).map(inline).join('\n') }
    }),
}

/** It fills tables as it loads, so a bundler can drop it, from a page that reads no file, only as a whole module. */
const jsonParserApart: Plugin = {
  name: 'jsonc-parser',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^jsonc-parser$/ }, () => ({ path: './jsonc-parser.js', external: true })),
}

const anywhere: BuildOptions = {
  bundle: true,
  format: 'esm',
  target: 'es2022',
  outdir: 'dist',
  // Among other things, this puts the values of constants in place, where V8 can fold them.
  minifySyntax: true,
  legalComments: 'none',
  logLevel: 'warning',
  plugins: [inlineAssets],
  // In a test runner's sandbox, such as Jest's, each use of a global is a call to the host.
  banner: { js: 'const { Atomics, Math } = globalThis;' },
}

const node: BuildOptions = {
  ...anywhere,
  platform: 'node',
  mainFields: ['module', 'main'],
  // Otherwise msgpackr brings its streams and looks for its native addon. Our own `imports` put `node` first.
  conditions: ['browser'],
  // V8 builds the Unicode sets of a literal even in a function that never runs. As `new RegExp`, they wait.
  supported: { 'regexp-unicode-property-escapes': false },
}

// CommonJS, because Node starts it several milliseconds sooner than a module.
const command: BuildOptions = {
  ...node,
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  banner: {},
  // Less to parse at every start. The names stay, for the stack that a bug prints.
  minifyWhitespace: true,
}

const anyTable = { table: entry('table'), generator: 'generator/index.ts' }

await fs.emptyDir('dist')
await Promise.all([
  buildTypes(),
  build({ ...anywhere, entryPoints: ['index', 'small', 'hanoi'].map(entry) }),
  // A page that generates a table also opens it, and should not carry the runtime twice.
  build({
    ...anywhere,
    entryPoints: anyTable,
    splitting: true,
    chunkNames: 'shared',
    plugins: [inlineAssets, jsonParserApart],
  }),
  build({
    ...anywhere,
    stdin: { contents: "export { printParseErrorCode, visit } from 'jsonc-parser'", resolveDir: '.' },
    outdir: undefined,
    outfile: 'dist/jsonc-parser.js',
  }),
  build({
    ...node,
    entryPoints: { ...anyTable, index: entry('index'), file: entry('file') },
    outExtension: { '.js': '.node.js' },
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

/** cli.cjs has what a query needs. It loads one more file to open a table, to make one, to export one, or for anything else. */
async function buildCommand(): Promise<void> {
  const takeFrom = (file: string, source: string) => redirect(cli(source), { path: file, external: true })
  const others = Object.entries({
    'cli-table': 'table',
    'cli-generate': 'commands/generate',
    'cli-export': 'commands/export',
    'cli-rest': 'rest',
  })
  await build({
    ...command,
    entryPoints: { cli: cli('main') },
    // So that the other files are required. They keep `import`, for a user's module.
    supported: { ...command.supported, 'dynamic-import': false },
    plugins: [inlineAssets, ...others.map(([name, source]) => takeFrom(`./${name}.cjs`, source))],
  })
  await build({
    ...command,
    entryPoints: others.map(([name, source]) => ({ in: cli(source), out: name })),
    plugins: [inlineAssets, takeFrom('./cli.cjs', 'io/output')],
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
        banner: {},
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
  const notices = paths
    .sort()
    .map(
      (file) =>
        `${path.posix.dirname(file).replace('node_modules/', '')}\n\n${fs.readFileSync(file, 'utf8')}`,
    )
  await fs.writeFile('dist/LICENSES.txt', notices.join('\n\n'))
}
