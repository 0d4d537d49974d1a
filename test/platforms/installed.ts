import { cpSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, succeed } from '../helpers.ts'

/** Copies what a clone would hold. */
export function copySources(folder) {
  const files = succeed('git', ['ls-files', '--cached', '--others', '--exclude-standard'], { cwd: ROOT })
  for (const file of files.trim().split('\n')) cpSync(join(ROOT, file), join(folder, file))
}

/** Packs the package as it is built and installs it in `cwd`. Returns the tarball's path. */
export function installPacked(cwd) {
  // npm 10 runs `prepare` in spite of --ignore-scripts, which would empty dist/ under the other tests.
  const copy = join(cwd, 'packed')
  copySources(copy)
  cpSync(join(ROOT, 'dist'), join(copy, 'dist'), { recursive: true })
  succeed('npm', ['pkg', 'delete', 'scripts.prepare'], { cwd: copy })
  succeed('npm', ['pack', '--pack-destination', cwd], { cwd: copy })
  const tarball = join(
    cwd,
    readdirSync(cwd).find((name) => name.endsWith('.tgz')),
  )
  install(cwd, tarball)
  return tarball
}

export function install(cwd, ...args) {
  succeed('npm', ['init', '--yes'], { cwd })
  succeed('npm', ['install', ...args], { cwd })
}
