import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { POSERS } from '../../runtime/layouts/near/posers.ts'
import { SPACE_NAMES } from '../../runtime/spaces/all.ts'
import { bundleText, ROOT } from '../bundle.ts'

/** By `space layout`: a script that defines `shortlex`, the runtime's solver with those two and no others. */
export function readers(): Record<string, string> {
  const entries = SPACE_NAMES.flatMap((space) =>
    ['packed', 'depths'].map((layout) => [`${space} ${layout}`, scriptOf(wholeEntry(space, layout))]),
  )
  const near = Object.keys(POSERS).map((space) => [`${space} near`, scriptOf(nearEntry(space))])
  return Object.fromEntries([...entries, ...near])
}

function wholeEntry(space: string, layout: string): string {
  return `
    import { ${space}Space as createSpace } from './runtime/spaces/${space}.ts'
    import { ${layout}Walker } from './runtime/layouts/${layout}.ts'
    import { limited } from './runtime/layouts/limit.ts'
    const readerTo = (maxDepth) => (...parts) => limited(${layout}Walker(...parts), maxDepth)`
}

function nearEntry(space: string): string {
  return `
    import { ${space}Poser as createSpace } from './runtime/spaces/posing.ts'
    import { nearReader } from './runtime/layouts/near/reader.ts'
    const readerTo = (maxDepth) => (...parts) => nearReader(...parts, maxDepth)`
}

function scriptOf(entry: string): string {
  const contents = `${entry}
    import { embeddedSolver } from './runtime/table/embedded.ts'
    export { ShortlexError } from './runtime/error.ts'
    export const open = (table, maxDepth, wrap = (space) => space) =>
      embeddedSolver(table, (outline) => wrap(createSpace(outline), outline.goals), readerTo(maxDepth))`
  return bundleText({ stdin: { contents, resolveDir: ROOT }, format: 'iife', globalName: 'shortlex' })
}

/** What a whole table with goals needs besides its reader: a script that defines `shortlexGoals`. */
export function goalsScript(): string {
  const contents = `
    export { decodeBase64 } from '#base64'
    export { withGoals } from './runtime/spaces/goals.ts'`
  return bundleText({ stdin: { contents, resolveDir: ROOT }, format: 'iife', globalName: 'shortlexGoals' })
}

/** The runtime's types, without the comment that is meant for their maintainer. */
export function types(): string {
  return readFileSync(join(ROOT, 'runtime/types.ts'), 'utf8').replace(/^(\/\/.*\n)+/, '')
}
