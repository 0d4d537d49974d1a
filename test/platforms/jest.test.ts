import { beforeAll, expect, test } from 'vitest'
import { lrx, run, scratchFolder } from '../helpers.ts'
import { install, installPacked } from './installed.ts'

const { cwd, write } = scratchFolder()

// In Jest's sandbox each use of a global takes as long as dozens of a kernel's steps, so this counts them.
const USERS_TEST = `
  let uses = 0
  for (const name of ['Array', 'Atomics', 'Float64Array', 'Int32Array', 'Math', 'Number', 'Uint8Array']) {
    const value = globalThis[name]
    Object.defineProperty(globalThis, name, { get: () => (uses++, value) })
  }

  test.each([
    [${JSON.stringify(lrx(10))}, 3628800],
    [${JSON.stringify({ ...lrx(22), solved: 'AB'.repeat(11) })}, 705432],
  ])('a table is made, proved and read', async (definition, states) => {
    const { generateTable, verifyTable } = await import('shortlex/generator')
    const { loadTable } = await import('shortlex/table')
    uses = 0
    const solver = loadTable(await generateTable(definition, { threads: 1 }))
    expect(verifyTable(solver)).toMatchObject({ ok: true, states })
    expect(solver.solve(solver.apply(solver.solved, 'X'))).toBe('X')
    expect(uses).toBeLessThan(states / 20)
  }, 60000)`

beforeAll(() => {
  installPacked(cwd)
  install(cwd, '--ignore-scripts', 'jest@30', 'jest-environment-jsdom@30')
  write('table.test.mjs', USERS_TEST)
}, 300_000)

test.each(['node', 'jsdom'])('Jest generates in its %s environment, and seldom asks for a global', (name) => {
  const args = ['--experimental-vm-modules', 'node_modules/jest/bin/jest.js', '--env', name]
  const { status, stderr } = run(process.execPath, [...args, '--runTestsByPath', 'table.test.mjs'], { cwd })
  expect(stderr).toMatch(/2 passed, 2 total/)
  expect(status).toBe(0)
})
