import { mkdirSync, symlinkSync } from 'node:fs'
import { expect } from 'vitest'
import { CLI, ROOT, read, run, succeed } from './helpers.ts'

/**
 * Runs a page's code blocks in order, in a project that has the package installed:
 *
 *   ```LANGUAGE file=NAME   is saved under that name
 *   ```js                   is run, and a line `expression // value` must hold
 *   ```console              each `$ command` must print the lines below it
 *   ```console compiler     the same, where a C compiler may be used
 *
 * Returns how many results were compared.
 */
export function runExamples(page, { cwd, path, write }, { compiler = false } = {}) {
  mkdirSync(path('node_modules'))
  symlinkSync(ROOT, path('node_modules/shortlex'))
  for (const name of ['node_modules/msgpackr', 'data']) symlinkSync(ROOT + name, path(name))
  write('package.json', '{ "type": "module" }')

  let compared = 0
  for (const [, info, code] of `${read(page)}`.matchAll(/^```(.+)\n([\s\S]*?)^```/gm)) {
    const file = info.match(/file=(.+)/)?.[1]
    if (file) write(file, code)
    if (info === 'js') {
      const checked = code.replace(/^(.+) \/\/ (.+)$/gm, (_, expression, value) => {
        compared++
        return `deepStrictEqual(${expression}, ${value})`
      })
      const program = write('example.js', `import { deepStrictEqual } from 'node:assert'\n${checked}`)
      succeed(process.execPath, [program], { cwd })
    }
    if (info === 'console' || (info === 'console compiler' && compiler)) {
      for (const [, command, output] of code.matchAll(/^\$ (.+)\n((?:(?!\$ ).*\n)*)/gm)) {
        const script = `exec 2>&1; ${command.replaceAll('npx shortlex', 'node "$0"')}`
        expect(run('sh', ['-c', script, CLI], { cwd }), command).toEqual({
          status: 0,
          stdout: output,
          stderr: '',
        })
        compared++
      }
    }
  }
  return compared
}
