import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { bundleText, ROOT } from '../bundle.ts'
import { forEachSpace, type SpaceName } from './spaces.ts'

/** For each space and layout, a script that defines `shortlex`: the runtime's solver, with those and no others. */
export function readers(): Record<SpaceName, Record<string, string>> {
  return forEachSpace((space) => ({ packed: readerOf(space, 'packed'), depths: readerOf(space, 'depths') }))
}

function readerOf(space: SpaceName, layout: string): string {
  const contents = `
    export { ShortlexError } from './runtime/error.ts'
    export { ${space}Space as createSpace } from './runtime/spaces/${space}.ts'
    export { ${layout}Walker as createWalker } from './runtime/layouts/${layout}.ts'
    export { embeddedSolver } from './runtime/table/embedded.ts'`
  return bundleText({ stdin: { contents, resolveDir: ROOT }, format: 'iife', globalName: 'shortlex' })
}

/** The runtime's types, without the comment that is meant for their maintainer. */
export function types(): string {
  return readFileSync(join(ROOT, 'runtime/types.ts'), 'utf8').replace(/^(\/\/.*\n)+/, '')
}
