/** Returns a whole number from 0 to `limit - 1`, each as likely as the others. */
export type Random = (limit: number) => number

export const unseededRandom: Random = (limit) => Math.floor(Math.random() * limit)

/** A counter run through a hash. It uses 32-bit integers alone, so every platform draws the same. */
export function seededRandom(seed: number | string): Random {
  const key = keyOfSeed(`${seed}`)
  let counter = 0
  const draw32 = () => mix(mix(++counter) ^ key) >>> 0
  const draw52 = () => (draw32() >>> 12) * 2 ** 32 + draw32()
  return (limit) => {
    const isWide = limit > 2 ** 32
    const range = isWide ? 2 ** 52 : 2 ** 32
    // The values past the last whole multiple of `limit` would favour small results.
    const fair = range - (range % limit)
    for (;;) {
      const value = isWide ? draw52() : draw32()
      if (value < fair) return value % limit
    }
  }
}

/** A number counts as its digits, so that a seed draws the same from the command as from a program. */
function keyOfSeed(text: string): number {
  const seed = /^\d+$/.test(text) && Number.isSafeInteger(+text) ? `${+text}` : text
  let key = ~seed.length
  for (let at = 0; at < seed.length; at++) key = mix(key ^ seed.charCodeAt(at))
  return key
}

/** MurmurHash3's finishing step: every input bit flips half of the output. */
export function mix(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35)
  return value ^ (value >>> 16)
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items]
  return items.map(() => left.splice(random(left.length), 1)[0])
}
