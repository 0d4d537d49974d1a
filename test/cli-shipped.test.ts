import { mkdirSync, symlinkSync } from 'node:fs'
import { expect, test } from 'vitest'
import { ROOT, scratchFolder, shortlex, succeed } from './helpers.ts'

const { cwd, path, write } = scratchFolder()

test('each puzzle that the command names can be imported, with the type that generateTable takes', () => {
  const names = /JSON\sfile,\sor\sone\sof\s([^.]+)/.exec(shortlex('--help').stdout)[1].split(/,\s+/)
  expect(names).toContain('pocket-cube')
  const lines = names.flatMap((name, index) => [
    name === 'klotski'
      ? `import puzzle${index} from 'shortlex/puzzles/klotski.js'`
      : `import puzzle${index} from 'shortlex/puzzles/${name}.json' with { type: 'json' }`,
    `generateTable(puzzle${index})`,
  ])
  write('shipped.mts', ["import { generateTable } from 'shortlex/generator'", ...lines].join('\n'))
  mkdirSync(path('node_modules'))
  symlinkSync(ROOT, path('node_modules/shortlex'))
  const args = ['--strict', '--noEmit', '--module', 'nodenext', 'shipped.mts']
  expect(succeed(`${ROOT}node_modules/.bin/tsc`, args, { cwd })).toBe('')
})
