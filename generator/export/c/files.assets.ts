import { readdirSync, readFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import { ROOT } from '../../bundle.ts'

const FOLDER = join(ROOT, 'generator/export/c')

/** The C reader's files, by their paths in this folder. */
export function cFiles(): Record<string, string> {
  const paths = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.h'),
  )
  return Object.fromEntries(
    paths.sort().map((path) => [path.replaceAll(sep, '/'), readFileSync(join(FOLDER, path), 'utf8')]),
  )
}
