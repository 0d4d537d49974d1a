import { existsSync, readFileSync, truncateSync } from 'node:fs'
import { magicBoard, sample } from 'shortlex'
import { expect, test } from 'vitest'
import {
  AWKWARD,
  answers,
  CLI,
  expectRefusal,
  forge,
  lrx,
  ROOT,
  read,
  run,
  scratchFolder,
  shortlex,
} from './helpers.ts'

const { cwd, path, write } = scratchFolder()
const here = (args) => shortlex(args, { cwd })
const BOARD = read('data/puzzles/magic-board.json')
write('board.json', BOARD)
write('lrx.json', JSON.stringify(lrx(11)))

test('generate writes the table, and --check compares it', () => {
  const generate = 'generate board.json --output board.table'
  expect(here(`${generate} --check`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/board.table is missing/),
  })
  expect(existsSync(path('board.table'))).toBe(false)
  expect(here(generate)).toEqual(answers(''))
  expect(here(`${generate} --check`)).toEqual(answers(''))
  expect(here(`${generate} --check --layout packed`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/stale/),
  })
  expect(readFileSync(path('board.table')).equals(read('data/magic-board.linked.msgpack'))).toBe(true)
})

test('generate runs its workers, and is quiet in a pipe', () => {
  expect(here('generate lrx.json --output lrx.table --threads 2')).toEqual(answers(''))
  const info = JSON.parse(here('info --table lrx.table --json').stdout)
  expect(info).toMatchObject({
    layout: 'packed',
    states: 39916800,
    diameter: 55,
    hardest: ['2,1,11,10,9,8,7,6,5,4,3'],
  })
})

test('a definition may have a byte-order mark and CR LF', () => {
  write('saved.json', `\ufeff${BOARD}`.replaceAll('\n', '\r\n'))
  write('saved.table', read('data/magic-board.linked.msgpack'))
  expect(here('generate saved.json --output saved.table --check')).toEqual(answers(''))
})

test.each([
  ['{"moves": {\n"A": "21",\n}}', /line 2: broken JSON: a trailing comma before "}"/],
  ['{"moves": {"A": [2, 1, ]}}', /line 1: broken JSON: a trailing comma before "]"/],
  ['{"moves": {"A": }}', /line 1: broken JSON: value expected at "}"/],
  ['['.repeat(100_000), /line 1: got brackets nested over 64 deep/],
  ['{"a":'.repeat(100_000), /nested over 64 deep/],
  ['{"moves": {"A": "21"}}\r\n\x1a', /line 2: got Ctrl-Z/],
  ['', /got no text/],
  ['{"moves": {"A": "213",\n"A": "132"}}', /line 2: got "A" twice/],
  ['{"moves": {"A": "22"}}', /move "A": not a permutation/],
  [Buffer.from('\ufeff{}', 'utf16le'), /UTF-16/],
  [Buffer.from('{"moves": {"é": "21"}}', 'latin1'), /utf-8/i],
  [Buffer.alloc(129 << 20), /128 MiB/],
])('a bad definition is refused (%#)', (content, message) => {
  write('bad.json', content)
  const result = here('generate bad.json --output bad.table')
  expectRefusal(result, message)
  expect([result.stderr.includes('bad.json'), existsSync(path('bad.table'))]).toEqual([true, false])
})

test('a shipped puzzle goes by its name, unless a file has that name', () => {
  write('pancake.json', read('data/puzzles/pancake-8.json'))
  here('generate pancake.json --output pancake.table --layout depths')
  expect(here('generate pancake-8 --output pancake.table --layout depths --check')).toEqual(answers(''))
  expect(here('export --language c --puzzle pancake-8 --output -')).toEqual(
    here('export --language c --table pancake.table --output -'),
  )
  write('m12', BOARD)
  expect(here('solve 12345678 82754631 --puzzle m12')).toEqual(answers('AC\n'))
  expectRefusal(here('export --language c --puzzle m12 --output m12 --force'), /input itself/)
})

test.each([
  ['info --puzzle rubik', /rubik: no such file or puzzle, expected .* pocket-cube/],
  ['info --puzzle rubik.json', /cannot read rubik.json: no such file/],
  ['info --table cross', /use --puzzle cross/],
  ['info --table board.json', /a definition goes after --puzzle/],
  ['info --puzzle made', /a table goes after --table/],
])('%s says what is wrong with its source', (args, message) => {
  write('made', read('data/magic-board.packed.msgpack'))
  expectRefusal(here(args), message)
})

test('a table may come through a pipe', () => {
  const script = 'cat "$0" | "$@" solve 12345678 82754631 --table /dev/stdin'
  const table = `${ROOT}data/magic-board.linked.msgpack`
  expect(run('sh', ['-c', script, table, process.execPath, CLI])).toEqual(answers('AC\n'))
})

test('a file of over 2 GiB is too large for a table', () => {
  truncateSync(write('huge', ''), 2 ** 31 + 1)
  expectRefusal(here('info --table huge'), /huge: got more than 2048 MiB/)
})

test('verify tells a proof from a wrong code and from damage', () => {
  const file = read('data/magic-board.packed.msgpack')
  expect(here('verify')).toEqual(answers(expect.stringMatching(/^ok: 40,320 states, diameter 22/)))
  write(
    'wrong',
    forge(file, ({ codes }) => codes.fill(255, 100, 101)),
  )
  expect(here('verify --table wrong')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^failed: the code of/),
  })
  write('cut', file.subarray(0, 5000))
  expectRefusal(here('verify --table cut'), /cut: the table is cut short/)
})

test('info charts the depths, and prints a name as text', () => {
  expect(here('info').stdout).toMatch(/diameter +22\n.*43125678[\s\S]*17 +6,240 █{50}\n/)
  write('awkward.json', JSON.stringify(AWKWARD))
  here('generate awkward.json --output awkward')
  for (const args of ['info --table awkward', 'info --table awkward --json']) {
    expect(here(args).stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u)
  }
  expect(JSON.parse(here('info --table awkward --json').stdout).name).toBe(AWKWARD.name)
})

test('--json escapes what a terminal would obey or hide, and nothing else', () => {
  const name = 'é魔😀\x7f\x9b\u202e\u2028\u200b\u3164\u{e0041}'
  write('hidden.json', JSON.stringify({ name, moves: { X: '21' } }))
  here('generate hidden.json --output hidden')
  const { stdout } = here('info --table hidden --json')
  expect(stdout).toContain('"é魔😀\\u007f\\u009b\\u202e\\u2028\\u200b\\u3164\\udb40\\udc41"')
  expect(JSON.parse(stdout).name).toBe(name)
})

test('export writes declarations beside a module, and --check looks at both', () => {
  const command = 'export --language js --output board.mjs'
  expect([here(command), here(`${command} --check`)]).toEqual([answers(''), answers('')])
  write('board.d.mts', 'export {}')
  expect(here(`${command} --check`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^board.d.mts is stale/),
  })
  expectRefusal(here(command), /board.d.mts: it is not a table or an export/)
  expectRefusal(here('export --language js --output board.ts'), /\.js or \.mjs/)
})

test('sample prints what the library draws', () => {
  const states = sample(magicBoard, { depth: 9, count: 3, seed: 4, fromSolved: true })
  expect(here('sample --depth 9 --count 3 --seed 4 --from-solved')).toEqual(answers(`${states.join('\n')}\n`))
  const daily = sample(magicBoard, { minDepth: 20, count: 3, seed: '2027-01-02' })
  expect(here('sample --min-depth 20 --count 3 --seed 2027-01-02')).toEqual(answers(`${daily.join('\n')}\n`))
  expect(here('sample --depth 0 --json')).toEqual(answers('{"state":"12345678","depth":0}\n'))
  expectRefusal(here('sample --depth 22 --count 6'), /at most 5/)
})

test.each([
  ['ABCA', 0, 'canonical\n'],
  ['BACA', 0, 'optimal but not the smallest, which is ABCA\n'],
  ['AAABCA', 1, 'longer by 2 than ABCA\n'],
  ['AC', 1, 'wrong ending at 82754631\n'],
  ['unreachable', 1, 'wrong since the target is reached by ABCA\n'],
  ['AD', 1, 'malformed at move 2: got move "D", expected one of A B C\n'],
  [
    'AD --json',
    1,
    '{"verdict":"malformed","position":2,"move":"D","reason":"got move \\"D\\", expected one of A B C"}\n',
  ],
])('check %s', (moves, status, stdout) => {
  expect(here(`check 12345678 42736815 ${moves}`)).toEqual({ status, stdout, stderr: '' })
})

test('check accepts what solve prints for a pair out of reach', () => {
  write('turn.json', '{"moves": {"L": "231"}}')
  here('generate turn.json --output turn')
  expect(here('check 123 213 unreachable --table turn')).toEqual(answers('canonical\n'))
})
