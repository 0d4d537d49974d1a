/** The number of the lowest bit that is set. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits)
}

/** Adds neighbouring bits in pairs, then fours, then bytes. */
export function countBits(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0
  const fours = ((pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)) | 0
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}

/** An integer with its lowest 1 to 32 bits set. */
export function lowBits(count: number): number {
  return (-1 >>> (32 - count)) | 0
}

/** A set holds a bit an index. Indexes pass 2^32, so they are divided and not shifted. */
export function hasIndex(set: Int32Array, index: number): boolean {
  return (set[(index / 32) | 0] & (1 << index)) !== 0
}

export function addIndex(set: Int32Array, index: number): void {
  set[(index / 32) | 0] |= 1 << index
}

/** The set's first index from `index` on, or Infinity. */
export function nextIndex(set: Int32Array, index: number): number {
  let word = (index / 32) | 0
  let rest = word < set.length ? set[word] & (-1 << index) : 0
  while (rest === 0 && ++word < set.length) rest = set[word]
  return rest === 0 ? Infinity : 32 * word + lowestBit(rest)
}

export function* indexesIn(set: Int32Array): Generator<number> {
  for (let index = nextIndex(set, 0); index < Infinity; index = nextIndex(set, index + 1)) yield index
}
