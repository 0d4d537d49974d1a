import { ROOT, succeed } from '../helpers.ts'

/** Packs the package as it is built and installs it in `cwd`. Returns the tarball's path. */
export function installPacked(cwd) {
  const [{ filename }] = JSON.parse(
    succeed('npm', ['pack', '--json', '--ignore-scripts', '--pack-destination', cwd], { cwd: ROOT }),
  )
  install(cwd, `./${filename}`)
  return `${cwd}/${filename}`
}

export function install(cwd, source) {
  succeed('npm', ['init', '--yes'], { cwd })
  succeed('npm', ['install', source], { cwd })
}
