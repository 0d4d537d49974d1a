// For the `.assets.ts` files, which make text out of this project's source. The package holds their
// results in place of them, so only a clone ever runs this.
import { fileURLToPath } from 'node:url'
import { type BuildOptions, buildSync } from 'esbuild'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))

/** Paths count from the project's root. */
export function bundleText(options: BuildOptions): string {
  const defaults = { absWorkingDir: ROOT, bundle: true, minify: true, target: 'es2022' }
  return buildSync({ ...defaults, ...options, write: false }).outputFiles[0].text
}
