// Tables of 13 pieces are too slow to make here. The pages of these arrays that stay untouched cost nothing.
import { expect, test } from 'vitest'
import { addIndex, hasIndex, nextIndex } from '../generator/bits.ts'
import { readCode, writeCode } from '../runtime/table/format.ts'

const INDEXES = [2 ** 30 + 1, 2 ** 31 + 2, 2 ** 32 + 3, 6227020799]

test('codes past 2^31 and 2^32 lie where the format says', () => {
  const codes = new Uint8Array(6227020800 / 4)
  for (const index of INDEXES) {
    writeCode(codes, 2, index, 3)
    expect(codes[Number(BigInt(index) / 4n)]).toBe(3 * 4 ** (index % 4))
    expect([readCode(codes, 2, index), readCode(codes, 2, index - 1)]).toEqual([3, 0])
  }
})

test('a set holds such indexes', () => {
  const set = new Int32Array(6227020800 / 32)
  for (const index of INDEXES) {
    addIndex(set, index)
    expect([hasIndex(set, index), hasIndex(set, index - 1), nextIndex(set, index - 99)]).toEqual([
      true,
      false,
      index,
    ])
  }
})
