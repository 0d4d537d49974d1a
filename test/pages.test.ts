// The pages of a large file, read here as docs/format.md describes them and by none of the product's code.
import { crc32 } from 'node:zlib'
import { unpack } from 'msgpackr'
import { generateTable } from 'shortlex/generator'
import { loadTable } from 'shortlex/table'
import { expect, test } from 'vitest'
import { encodeTable, fileLength } from '../generator/encode.ts'
import { definitionOf, failure, read } from './helpers.ts'

const MIB = 2 ** 20
const SMALL = loadTable(read('test/fixtures/v1-packed.msgpack')).table

const noise = (length) => Uint8Array.from({ length }, (_, at) => Math.imul(at, 0x9e3779b1) >>> 24)
const encode = (table) => Buffer.concat(encodeTable(table))

function bigEndian(numbers) {
  const bytes = Buffer.alloc(4 * numbers.length)
  for (const [at, number] of numbers.entries()) bytes.writeUInt32BE(number >>> 0, 4 * at)
  return bytes
}

function expectPaged(file) {
  const { version, pages, codes, deep = Buffer.alloc(0), pageChecksums, checksum } = unpack(file)
  const pagesOf = (field) =>
    Array.from({ length: Math.ceil(field.length / 1024) }, (_, page) =>
      field.subarray(1024 * page, 1024 * (page + 1)),
    )
  const crcs = [...pagesOf(codes), ...pagesOf(deep)].map((page) => crc32(page))
  const codesAt = codes.byteOffset - file.byteOffset
  const seal = crc32(Buffer.concat([file.subarray(0, 34), file.subarray(38, codesAt)]))
  expect(version).toBe(3)
  expect(pages.byteOffset - file.byteOffset).toBe(34)
  expect(pages).toEqual(bigEndian([seal, crc32(bigEndian(crcs)), codesAt, deep.length]))
  expect(pageChecksums).toEqual(bigEndian(crcs.map((crc, number) => crc ^ seal ^ number)))
  expect(checksum).toEqual(bigEndian([crc32(file.subarray(0, -4))]))
}

test('a table of over 1 MiB has a checksum for each page, and its codes are still one view', async () => {
  const file = Buffer.from(await generateTable(definitionOf('pocket-cube'), { layout: 'packed' }))
  expectPaged(file)
  expect(loadTable(file).table.codes.buffer).toBe(file.buffer)
})

test('loading a file with pages checks every part of it', async () => {
  const file = Buffer.from(await generateTable(definitionOf('pocket-cube'), { layout: 'packed' }))
  for (const at of [0, 30, 35, 40, 44, 48, 100, MIB, file.length - 100, file.length - 1]) {
    file[at] ^= 1
    expect(() => loadTable(file)).toThrow(failure('BAD_TABLE', /damaged/))
    file[at] ^= 1
  }
})

test('pages begin with the first byte past 1 MiB', () => {
  const most = MIB - (encode(SMALL).length - SMALL.codes.length)
  const full = encode({ ...SMALL, codes: noise(most) })
  expect([full.length, unpack(full).version, unpack(full).pages]).toEqual([MIB, 1, undefined])
  expectPaged(encode({ ...SMALL, codes: noise(most + 1) }))
})

test('the pages of `deep` follow those of the codes', () => {
  const file = encode({ ...SMALL, deep: noise(MIB + 5) })
  expectPaged(file)
  expect(Object.keys(unpack(file)).slice(-4)).toEqual(['codes', 'deep', 'pageChecksums', 'checksum'])
})

test('the length of a file is known before its codes are', () => {
  for (const deep of [undefined, noise(3000)]) {
    for (const length of [1, 255, 256, 70_000, MIB - 4000, MIB - 200, MIB, MIB + 1, 3 * MIB]) {
      expect(fileLength({ ...SMALL, deep }, length)).toBe(
        encode({ ...SMALL, deep, codes: noise(length) }).length,
      )
    }
  }
})
