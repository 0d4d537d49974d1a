/** Returns a whole number from 0 to `limit - 1`, each as likely as the others. */
export type Random = (limit: number) => number

/** A counter run through a hash. It uses 32-bit integers alone, so every platform draws the same. */
export function seededRandom(seed: number): Random {
  const key = mix(mix(Math.floor(seed / 2 ** 32)) ^ seed)
  let counter = 0
  return (limit) => {
    // The values past the last whole multiple of `limit` would favour small results.
    const fair = 2 ** 32 - (2 ** 32 % limit)
    for (;;) {
      const value = mix(mix(++counter) ^ key) >>> 0
      if (value < fair) return value % limit
    }
  }
}

/** MurmurHash3's finishing step: every input bit flips half of the output. */
function mix(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35)
  return value ^ (value >>> 16)
}
