import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ROOT } from '../../bundle.ts'
import { forEachSpace, type SpaceName } from '../spaces.ts'

/** For each space, solver.h as one text. The only includes of ours that it keeps are those of a puzzle's data. */
export function readers(): Record<SpaceName, string> {
  const withoutPreface = (code: string) => code.slice(code.indexOf('#include'))
  return forEachSpace((space) => withoutPreface(expand(join(ROOT, 'generator/export/c/solver.h'), space)))
}

function expand(path: string, space: SpaceName): string {
  return readFileSync(path, 'utf8').replace(/^#include "(.+)"$/gm, (line, file) => {
    if (['sizes.h', 'tables.h', 'names.h'].includes(file)) return line
    return expand(join(dirname(path), file === 'space.h' ? `spaces/${space}.h` : file), space)
  })
}
