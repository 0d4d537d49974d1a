import { existsSync } from 'node:fs'
import { generateTable } from 'shortlex/generator'
import { expect, test } from 'vitest'
import { randomRules } from './games.ts'
import { answers, expectRefusal, scratchFolder, shortlex, solverOf } from './helpers.ts'

const { cwd, path, write } = scratchFolder()
const run = (args, input = '') => shortlex(args, { cwd, input })

/** Take one or two from a heap, and leave exactly one. */
const HEAP = `{
  starts: ['heap of 5'],
  next(state) {
    const size = +state.slice(8)
    return Object.fromEntries([1, 2].filter((n) => n <= size).map((n) => [n, 'heap of ' + (size - n)]))
  },
  isSolved: (state) => state === 'heap of 1',
}`
write('heap.mjs', `export default ${HEAP}`)
const solve = (input, ...more) => run(['solve', '--puzzle', 'heap.mjs', ...more], input)

test.each([
  ['a #1%.mjs', `await new Promise((done) => setTimeout(done))\nexport default ${HEAP}`],
  ['heap.cjs', `module.exports = ${HEAP}`],
])('%s makes a table that works without it', (name, code) => {
  write(name, code)
  expect(run(['generate', name, '--output', 'heap.table'])).toEqual(answers(''))
  write(name, 'throw new Error()')
  expect(run(['solve', '--table', 'heap.table', 'heap of 4'])).toEqual(answers('12\n'))
  expect(run(['check', '--table', 'heap.table', 'heap of 0', 'unreachable'])).toEqual(answers('canonical\n'))
  expect(run('verify --table heap.table').stdout).toMatch(/^ok: 5 states, diameter 2/)
  expect(run('info --table heap.table').stdout).toMatch(/moves +1 2\n.*5 that can be solved, and 1 dead end/s)
})

test('a module may also compute a definition', () => {
  write('turns.mjs', `export default { moves: { L: '231', X: '213' }, goals: ['132'].map(String) }`)
  expect(run('solve --puzzle turns.mjs 312')).toEqual(answers('L\n'))
})

test('a batch has a state on each line, however it was saved', () => {
  const lines = ['heap of 5', 'heap of 0', 'heap of 1']
  const inputs = [lines.join('\n'), `\ufeff${lines.join('\r\n')}\r\n\r\n`, `\n ${lines.join(' \r\t')}\n`]
  for (const input of inputs) expect(solve(input)).toEqual(answers('22\nunreachable\n\n'))
  expect(solve('heap of 3\nheap of 0\n', '--json').stdout).toBe(
    '{"from":"heap of 3","to":"heap of 1","moves":"2","distance":1}\n{"from":"heap of 0","to":null,"moves":null,"distance":null}\n',
  )
  expect(solve('heap of 4', '--show')).toEqual(
    answers('12\n start  heap of 4\n 1. 1   heap of 3\n 2. 2   heap of 1\n'),
  )
  expect(solve('heap of 4', '--all')).toEqual(answers('12\n21\n'))
  expectRefusal(solve('heap of 2\n\nheap of 9\n'), /line 3: got "heap of 9"/, '1\n')
  expectRefusal(solve('x'.repeat(300_000)), /line 1: got over/)
})

test('a long batch keeps every state as it is, even an empty one', async () => {
  const { rules, answers: paths } = randomRules(5)
  const solver = await solverOf(rules)
  write('random.table', await generateTable(rules))
  expect(paths.has('')).toBe(true)
  const states = Array(100)
    .fill([...paths.keys()])
    .flat()
  const output = states.map((state) => `${solver.solve(state) ?? 'unreachable'}\n`).join('')
  expect(run('solve --table random.table', `${states.join('\r\n')}\r\n`)).toEqual(answers(output))
})

test('the empty text can be the goal', () => {
  write('eat.mjs', `export default { starts: ['a'], next: () => ({ e: '' }), isSolved: (state) => !state }`)
  expect(JSON.parse(run('solve --puzzle eat.mjs --json a').stdout)).toMatchObject({ to: '', moves: 'e' })
})

test('klotski is shipped', () => {
  const { stdout } = run('solve --puzzle klotski --json VB+V/++++/VH+V/+oo+/o..o')
  expect(JSON.parse(stdout).distance).toBe(116)
})

test.each([
  ['export default {', /bad.mjs: cannot run it: got SyntaxError/],
  ['throw new Error("no")', /cannot run it: got Error: no/],
  ['import "./missing.mjs"', /cannot run it.*missing.mjs/],
  ['', /no default export/],
  ['await new Promise(() => {})', /an await that never ends/],
  [`export const rules = ${HEAP}`, /no default export/],
  [`export default { ...${HEAP}, next: (state) => state.no.such }`, /next\("heap of 5"\) threw TypeError/],
])('nothing is written for %s', (code, message) => {
  write('bad.mjs', code)
  expectRefusal(run('generate bad.mjs --output bad.table'), message)
  expect(existsSync(path('bad.table'))).toBe(false)
})

test('a module runs only where it is named as the puzzle', () => {
  const code = `import { writeFileSync } from 'node:fs'\nwriteFileSync('ran', '')\nexport default ${HEAP}`
  write('telling.mjs', code)
  write('telling.json', code)
  expectRefusal(run('info --table telling.mjs'), /rules go after --puzzle/)
  expectRefusal(run('import telling.mjs --output imported.json'), /telling.mjs/)
  expectRefusal(run('info --puzzle telling.json'), /telling.json/)
  expect(existsSync(path('ran'))).toBe(false)
  expect(run('info --puzzle telling.mjs').status).toBe(0)
  expect(existsSync(path('ran'))).toBe(true)
})
