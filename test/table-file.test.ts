import fc from 'fast-check'
import { unpack } from 'msgpackr'
import { generateTable, verifyTable } from 'shortlex/generator'
import { loadTable, ShortlexError, sample } from 'shortlex/table'
import { describe, expect, test } from 'vitest'
import { failure, forge, read, reseal } from './helpers.ts'
import { orders, pathsFrom } from './oracles.ts'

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

  test('is plain MessagePack with the documented keys', () => {
    const keys = ['format', 'version', 'puzzle', 'layout', 'depthCounts', 'hardest', 'codes', 'checksum']
    expect(Object.keys(unpack(Buffer.from(file)))).toEqual(keys)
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

test('a code on a state out of reach fails the proof', async () => {
  const file = await generateTable({ moves: { L: '231' } })
  expect(verifyTable(forge(file, ({ codes }) => codes.set([1], 2))).problem).toMatch(/132 has a code/)
})

test('a field of the wrong kind is refused', () => {
  const fields = fc.constantFrom('puzzle', 'layout', 'depthCounts', 'hardest', 'codes')
  const property = fc.property(fields, fc.jsonValue(), (field, value) => {
    const forged = forge(FILE, (table) => Object.assign(table, { [field]: value }))
    expect(() => loadTable(forged)).toThrow(failure('BAD_TABLE', /malformed/))
  })
  fc.assert(property, { numRuns: 500 })
})

test('a newer format, another kind of file and another kind of value are told apart', () => {
  const newer = forge(FILE, (table) => Object.assign(table, { version: 2 }))
  expect(() => loadTable(newer)).toThrow(failure('NEWER_FORMAT', /version 2, expected 1; upgrade/))
  expect(() => loadTable(read('package.json'))).toThrow(failure('BAD_TABLE', /not a table/))
  expect(() => loadTable('table.msgpack')).toThrow(failure('BAD_ARGUMENT'))
})
