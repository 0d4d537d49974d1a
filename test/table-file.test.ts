import { runInNewContext } from 'node:vm'
import fc from 'fast-check'
import { Packr, unpack } from 'msgpackr'
import { generateTable, verifyTable } from 'shortlex/generator'
import { bestMoves, loadTable, ShortlexError, sample } from 'shortlex/table'
import { describe, expect, test } from 'vitest'
import { failure, forge, read, reseal } from './helpers.ts'
import { oracleOf, orders, type PlainDefinition, pathsFrom } from './oracles.ts'

const MOVES = { L: [2, 3, 4, 5, 1], X: [2, 1, 3, 4, 5] }
const STATES = orders('12345')

describe.each(['linked', 'packed'])('a version-1 %s file', (layout) => {
  // Files of released formats. They are never regenerated.
  const file = read(`test/fixtures/v1-${layout}.msgpack`)

  test('opens, whole', () => {
    const solver = loadTable(file)
    const paths = pathsFrom('12345', MOVES)
    expect(STATES.map((state) => solver.path('12345', state))).toEqual(
      STATES.map((state) => paths.get(state)),
    )
    expect(solver.table).toMatchObject({
      layout,
      puzzle: {
        name: 'lx-5',
        pieces: 5,
        grid: [
          [1, 2, 3],
          [5, 4],
        ],
      },
    })
    expect(verifyTable(file)).toEqual({ ok: true, states: 120, diameter: 11 })
  })

  test('is written today as plain MessagePack with the documented keys', async () => {
    const written = await generateTable(
      {
        name: 'lx-5',
        moves: MOVES,
        grid: [
          [1, 2, 3],
          [5, 4],
        ],
      },
      { layout },
    )
    const keys = ['format', 'version', 'puzzle', 'layout', 'depthCounts', 'hardest', 'codes', 'checksum']
    expect(Object.keys(unpack(Buffer.from(written)))).toEqual(keys)
    expect(Buffer.from(written)).toEqual(file)
  })

  test('is viewed in place, at any offset, and left as it was', () => {
    const bytes = Uint8Array.of(0, ...file).subarray(1)
    expect(loadTable(bytes).table.codes.buffer).toBe(bytes.buffer)
    expect(bytes).not.toHaveProperty('dataView')
    expect(loadTable(bytes.slice().buffer).solve('12345', '21345')).toBe('X')
  })

  test('is refused when cut anywhere', () => {
    for (let length = 0; length < file.length; length++) {
      expect(() => loadTable(file.subarray(0, length))).toThrow(failure('BAD_TABLE', /cut short.*generate/))
    }
  })

  test('is refused with any bit flipped', () => {
    for (let bit = 0; bit < 8 * file.length; bit++) {
      const damaged = Buffer.from(file)
      damaged[bit >> 3] ^= 1 << (bit & 7)
      expect(() => loadTable(damaged)).toThrow(failure('BAD_TABLE', /(damaged|not a table).*generate/))
    }
  })

  test('fails its proof with any bit of its codes flipped under a new checksum', () => {
    for (let bit = 0; bit < 8 * loadTable(file).table.codes.length; bit++) {
      const forged = forge(file, ({ codes }) => {
        codes[bit >> 3] ^= 1 << (bit & 7)
      })
      expect(verifyTable(forged)).toEqual({ ok: false, problem: expect.stringMatching(/code|parent/) })
    }
  })

  test.each([
    ['depth counts', ({ depthCounts }) => depthCounts.reverse()],
    ['diameter', ({ depthCounts }) => depthCounts.pop()],
    ['hardest states', ({ hardest }) => hardest.fill('12345')],
    ['order of moves', ({ puzzle }) => Object.assign(puzzle.moves[0], { name: 'Z' })],
  ])('fails its proof with the wrong %s', (_, edit) => expect(verifyTable(forge(file, edit)).ok).toBe(false))

  test('never hangs or crashes a reader, whatever stands under a valid checksum', () => {
    const edits = fc.array(fc.tuple(fc.nat(file.length - 1), fc.oneof(fc.nat(3), fc.nat(255))), {
      minLength: 1,
    })
    const property = fc.property(edits, (list) => {
      const bytes = Buffer.from(file)
      for (const [at, byte] of list) bytes[at] = byte
      try {
        const solver = loadTable(reseal(bytes))
        verifyTable(solver)
        sample(solver, { depth: 7, count: 3, seed: 0 })
        for (const state of STATES) solver.solve('12345', state)
      } catch (error) {
        expect(error).toBeInstanceOf(ShortlexError)
      }
    })
    fc.assert(property, { numRuns: 3000 })
  })
})

const FILE = read('test/fixtures/v1-linked.msgpack')

test('a code that leads to itself is an error', () => {
  const solver = loadTable(forge(FILE, ({ codes }) => codes.set([1, 1], 2)))
  expect(() => solver.solve('12345', '12354')).toThrow(failure('BAD_TABLE'))
})

test('a code on a state out of reach fails the proof', () => {
  const file = read('test/fixtures/v1-subgroup-linked.msgpack')
  expect(verifyTable(forge(file, ({ codes }) => codes.set([1], 2))).problem).toMatch(/12354 has a.* code/)
})

test('a field of the wrong kind is refused', () => {
  const fields = fc.constantFrom('puzzle', 'layout', 'depthCounts', 'hardest', 'codes')
  const property = fc.property(fields, fc.jsonValue(), (field, value) => {
    const forged = forge(FILE, (table) => Object.assign(table, { [field]: value }))
    expect(() => loadTable(forged)).toThrow(failure('BAD_TABLE', /malformed/))
  })
  fc.assert(property, { numRuns: 500 })
})

test('plain MessagePack is read in any of its widths, and nothing else is', () => {
  const wide = forge(FILE, (table) => Object.assign(table, { depthCounts: table.depthCounts.map(BigInt) }))
  expect(wide.length).toBeGreaterThan(FILE.length + 64)
  expect(loadTable(wide).table).toEqual(loadTable(new Uint8Array(FILE)).table)

  const { puzzle } = unpack(Buffer.from(FILE))
  const [asMap, asRecord] = [false, true].map((useRecords) =>
    new Packr({ useRecords, variableMapSize: true }).pack(puzzle),
  )
  const at = FILE.indexOf(asMap)
  const withRecord = reseal(Buffer.concat([FILE.subarray(0, at), asRecord, FILE.subarray(at + asMap.length)]))
  expect(unpack(withRecord).puzzle).toEqual(puzzle)
  expect(() => loadTable(withRecord)).toThrow(failure('BAD_TABLE', /plain MessagePack/))
})

/** FILE with one more entry, whose value is spelt by hand. */
function withEntry(value) {
  const trailerAt = FILE.length - 15
  const parts = [[FILE[0] + 1], FILE.subarray(1, trailerAt), [0xa1, 0x78], value, FILE.subarray(trailerAt)]
  return reseal(Buffer.concat(parts.map((part) => Buffer.from(part))))
}

const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex')

test('a key that the format does not name may hold any plain value', () => {
  const packr = new Packr({ useRecords: false, variableMapSize: true })
  const long = [300, 70_000].flatMap((length) => [
    'a'.repeat(length),
    Buffer.alloc(length, 0xd4),
    Array(length).fill(0),
  ])
  const spelt = [
    'ca 3f800000',
    'cf 0000000100000000',
    'd3 ffffffff00000000',
    'de 0001 a161 01',
    'df 00000001 a161 01',
  ]
  const values = [
    ...fc.sample(fc.jsonValue({ maxDepth: 3 }), 300),
    ...long,
    Array(100_000).fill('1 2 3'),
    -100,
    -1000,
    -1e5,
    1e5,
  ]
  for (const value of [...values.map((value) => Buffer.from(packr.pack(value))), ...spelt.map(hex)]) {
    expect(loadTable(withEntry(value)).solve('21345')).toBe('X')
  }
})

test.each([
  ['60 KB of nested array headers', hex('dc 2710'.repeat(20_000))],
  ['deep nesting', hex(`${'91'.repeat(100)}00`)],
  ['an array longer than the file', hex('dd 7fffffff 00')],
  ['two million empty maps', hex(`dd 001e8480${'80'.repeat(2e6)}`)],
  ['a string longer than the file', hex('db 7fffffff 00')],
  ['a timestamp', hex('d6 ff 00000001')],
  ['undefined', hex('d4 00 00')],
  ['an extension with a length', hex('c7 01 00 00')],
  ['the unused token', hex('c1')],
  ['an entry that the map does not count', hex('00 a179 00')],
])('a file with %s is refused', (_, value) => {
  expect(() => loadTable(withEntry(value))).toThrow(failure('BAD_TABLE', /plain MessagePack/))
})

test('a buffer from another realm opens', () => {
  const foreign = runInNewContext('Uint8Array.from(bytes)', { bytes: FILE })
  for (const bytes of [foreign, foreign.buffer]) expect(loadTable(bytes).solve('21345')).toBe('X')
})

test('a solver whose buffer was transferred throws, even for an answer that it remembers', () => {
  const { buffer } = new Uint8Array(read('test/fixtures/v1-packed.msgpack'))
  const solver = loadTable(buffer)
  expect(solver.solve('21345')).toBe('X')
  structuredClone(buffer, { transfer: [buffer] })
  const uses = [
    ...[solver.solve, solver.path, solver.distance, solver.hint].map((query) => () => query('21345')),
    () => sample(solver),
    () => bestMoves(solver, '21345'),
    () => verifyTable(solver),
    () => loadTable(buffer),
  ]
  for (const use of uses) expect(use).toThrow(failure('BAD_TABLE', /transferred/))
})

const SLIDES = { d: 'down', l: 'left', r: 'right', u: 'up' }

/** What the files in fixtures/ were made from. Like those above, they are never regenerated. */
// biome-ignore format: a puzzle a line
const PUZZLES: Record<string, PlainDefinition> = {
  'v1-subgroup': { moves: { a: '2 3 1 4 5', b: '1 2 4 5 3' } },
  'v2-cantor': { moves: { L: '2 3 4 1', R: '4 1 2 3', X: '2 1 3 4' } },
  'v2-group': { twists: [3, 3, 3, 1, 1], moves: { a: '2+1 1+2 3 5 4', b: '1 3 2 4 5', c: '3+1 2 1+2 4 5' } },
  'v2-sliding': { solved: '1 2 3 4 X', blank: 'X', grid: [[1, 2, null], [3, 4, 5]], moves: SLIDES },
  'v2-arrangement': { solved: 'x? x? a a+1', twists: [2, 2, 2, 2], moves: { a: '2+1 1+1 3 4', b: '1 3 2 4', c: '1+1 2 4 3' } },
}

describe.each([
  ['v1-subgroup', 'linked'],
  ['v1-subgroup', 'packed'],
  ['v2-cantor', 'depths'],
  ...['v2-group', 'v2-sliding', 'v2-arrangement'].flatMap((name) =>
    ['linked', 'packed', 'depths'].map((layout) => [name, layout]),
  ),
])('the file %s-%s', (name, layout) => {
  const file = read(`test/fixtures/${name}-${layout}.msgpack`)
  const oracle = oracleOf(PUZZLES[name])
  const paths = oracle.pathsTo(oracle.solved)
  const states = [...paths.keys()]

  test('opens, and answers as the oracle does', () => {
    const solver = loadTable(file)
    const { version, space = 'cantor' } = unpack(Buffer.from(file))
    expect(`v${version}-${space}`).toBe(name.replace('subgroup', 'cantor'))
    expect(solver.table.layout).toBe(layout)
    expect(states.map((state) => solver.path(state))).toEqual([...paths.values()])
    expect(sample(solver, { count: states.length, seed: 0 }).sort()).toEqual(states.toSorted())
    expect(verifyTable(file)).toMatchObject({ ok: true, states: states.length })
  })

  test('with forged fields, is refused or fails its proof or is right, and never hangs a reader', () => {
    const place = fc.nat(placesIn(unpack(Buffer.from(file))).length - 1)
    const number = fc.integer({ min: -1, max: 12 })
    const word = fc.constantFrom('group', 'sliding', 'arrangement', 'solved', 'depths', 'X', 'x?', 'a+1', '')
    const change = fc.oneof(
      { weight: 4, arbitrary: fc.constantFrom(...Object.keys(RESHAPES)) },
      { weight: 2, arbitrary: number },
      { weight: 1, arbitrary: fc.oneof(word, fc.jsonValue({ maxDepth: 2 })).map((value) => [value]) },
    )
    let opened = 0
    const property = fc.property(
      fc.array(fc.tuple(place, change), { minLength: 1, maxLength: 2 }),
      (edits) => {
        const forged = forge(file, (fields) => {
          const places = placesIn(fields)
          for (const [at, how] of edits) {
            const [holder, key] = places[at]
            if (typeof how === 'string') RESHAPES[how](holder, key)
            else holder[key] = Array.isArray(how) ? how[0] : how
          }
        })
        const solver = unlessRefused(() => loadTable(forged))
        if (!solver) return
        opened++
        const uses = [
          ...states.slice(-6).map((state) => () => bestMoves(solver, state)),
          () => solver.solve(states[2], states[5]),
          () => solver.apply(solver.solved, oracle.names),
          ...solver.table.depthCounts.map((count, depth) => () => sample(solver, { depth, count, seed: 0 })),
        ]
        const isProved = unlessRefused(() => verifyTable(solver))?.ok
        for (const use of uses) unlessRefused(use)
        if (
          isProved &&
          JSON.stringify(solver.table.puzzle) === JSON.stringify(loadTable(file).table.puzzle)
        ) {
          expect(states.map((state) => solver.path(state))).toEqual([...paths.values()])
        }
      },
    )
    fc.assert(property, { numRuns: 500 })
    expect(opened).toBeGreaterThan(50)
  })
})

describe('a version-3 file', () => {
  const open = (name) => {
    const file = read(`test/fixtures/v3-${name}.msgpack`)
    expect(unpack(Buffer.from(file)).version).toBe(3)
    expect(verifyTable(file).ok).toBe(true)
    return loadTable(file)
  }

  test.each(['cantor', 'group', 'sliding', 'arrangement'])(
    'in the near layout, for %s, answers as the oracle does',
    (space) => {
      const solver = open(`${space}-near`)
      const oracle = oracleOf(PUZZLES[`v2-${space}`])
      const paths = oracle.pathsTo(oracle.solved)
      expect(solver.table.layout).toBe('near')
      expect([...paths.keys()].map((state) => solver.path(state))).toEqual([...paths.values()])
    },
  )

  test.each(['packed', 'near'])(
    'with the goal 4321, %s, leads to the nearer of that and solved',
    (layout) => {
      const solver = open(`goals-${layout}`)
      const moves = { L: [2, 3, 4, 1], R: [4, 1, 2, 3], X: [2, 1, 3, 4] }
      for (const state of orders('1234')) {
        const ways = ['1234', '4321'].map((goal) => pathsFrom(state, moves).get(goal).join(''))
        expect(solver.solve(state)).toBe(ways.sort().sort((a, b) => a.length - b.length)[0])
      }
    },
  )

  test('of rules, which add 1 or double modulo 20, leads to 0', () => {
    const solver = open('rules-packed')
    for (let start = 0; start < 20; start++) {
      const queue = [{ at: start, path: [] }]
      while (queue[0].at) {
        const { at, path } = queue.shift()
        queue.push(
          { at: (at + 1) % 20, path: [...path, 'add'] },
          { at: (2 * at) % 20, path: [...path, 'double'] },
        )
      }
      expect(solver.path(`${start}`)).toEqual(queue[0].path)
    }
  })
})

type Holder = Record<string, unknown>

/** Changes that keep a list's items, so that a permutation stays one and gets past the reader's first look. */
const RESHAPES: Record<string, (holder: Holder, key: string) => void> = {
  swap(holder, key) {
    if (Array.isArray(holder)) holder.splice(+key, 2, ...holder.slice(+key, +key + 2).reverse())
  },
  reverse: (holder, key) => Array.isArray(holder[key]) && holder[key].reverse(),
  repeat: (holder, key) => Array.isArray(holder) && Object.assign(holder, { [key]: holder.at(+key - 1) }),
  drop: (holder, key) => (Array.isArray(holder) ? holder.splice(+key, 1) : delete holder[key]),
}

/** Every value in a decoded file but for the bytes, as what holds it and under which key. */
function placesIn(holder: object): [Holder, string][] {
  return Object.entries(holder).flatMap(([key, value]): [Holder, string][] =>
    ArrayBuffer.isView(value)
      ? []
      : [[holder as Holder, key], ...(typeof value === 'object' ? placesIn(value) : [])],
  )
}

function unlessRefused<Result>(act: () => Result): Result | undefined {
  try {
    return act()
  } catch (error) {
    if (error instanceof ShortlexError) return undefined
    throw error
  }
}

test('a file may not claim a version that cannot hold it', () => {
  const file = forge(read('test/fixtures/v2-group-packed.msgpack'), (table) =>
    Object.assign(table, { version: 1 }),
  )
  expect(() => loadTable(file)).toThrow(failure('BAD_TABLE', /"version" is malformed/))
})

test('a newer format, another kind of file and another kind of value are told apart', () => {
  const newer = forge(FILE, (table) => Object.assign(table, { version: 4 }))
  expect(() => loadTable(newer)).toThrow(failure('NEWER_FORMAT', /version 4, expected at most 3; upgrade/))
  expect(() => loadTable(read('package.json'))).toThrow(failure('BAD_TABLE', /not a table/))
  expect(() => loadTable('table.msgpack')).toThrow(failure('BAD_ARGUMENT'))
})
