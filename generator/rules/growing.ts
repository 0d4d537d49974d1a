// Lists that grow to hundreds of megabytes, which the heap has no room for.
import { reserve } from '../memory.ts'

/** The array itself if it has this length, or else a copy of it with room to spare. */
export function withRoom<List extends Uint8Array | Int32Array>(list: List, length: number): List {
  if (length <= list.length) return list
  const List = list.constructor as new (buffer: ArrayBufferLike) => List
  const longer = new List(reserve(2 * length * list.BYTES_PER_ELEMENT))
  longer.set(list)
  return longer
}

export type Register = ReturnType<typeof createRegister>

/** Numbers strings of bytes in the order in which they first come. */
export function createRegister() {
  /** A hash table. Each slot is a string's hash and then its number + 1, or zeros. */
  let slots: Int32Array = new Int32Array(1024)
  let hashes = new Int32Array(0)
  const register = {
    size: 0,
    /** The strings, one after another. */
    bytes: new Uint8Array(0),
    /** Where each begins, and after them where the last ends. */
    starts: new Int32Array(1),
    numberOf,
    numberEach,
  }

  /** The number of the bytes from `start` up to `end`. If they are new, that is the size so far. */
  function numberOf(text: Uint8Array, start: number, end: number, hash = hashOf(text, start, end)): number {
    const mask = slots.length - 2
    for (let slot = hash & mask; slots[slot + 1]; slot = (slot + 2) & mask) {
      if (slots[slot] === hash && holds(slots[slot + 1] - 1, text, start, end)) return slots[slot + 1] - 1
    }
    const number = register.size++
    const shift = register.starts[number] - start
    register.bytes = withRoom(register.bytes, end + shift)
    register.starts = withRoom(register.starts, number + 2)
    for (let at = start; at < end; at++) register.bytes[at + shift] = text[at]
    register.starts[number + 1] = end + shift
    if (4 * number > slots.length) {
      const old = slots
      slots = new Int32Array(reserve(8 * old.length))
      for (let slot = 0; slot < old.length; slot += 2) if (old[slot + 1]) fill(old[slot], old[slot + 1])
    }
    fill(hash, number + 1)
    return number
  }

  /** The same for `count` strings in a row. Their slots are loaded together first, so that the cache misses overlap. */
  function numberEach(text: Uint8Array, starts: Int32Array, count: number, numbers: Int32Array): void {
    hashes = withRoom(hashes, count)
    for (let at = 0; at < count; at++) hashes[at] = hashOf(text, starts[at], starts[at + 1])
    for (let at = 0; at < count; at++) numbers[at] = slots[hashes[at] & (slots.length - 2)]
    for (let at = 0; at < count; at++) numbers[at] = numberOf(text, starts[at], starts[at + 1], hashes[at])
  }

  function holds(number: number, text: Uint8Array, start: number, end: number): boolean {
    const { bytes, starts } = register
    const shift = starts[number] - start
    for (let at = start; at < end; at++) if (bytes[at + shift] !== text[at]) return false
    return starts[number + 1] === end + shift
  }

  function fill(hash: number, entry: number): void {
    const mask = slots.length - 2
    let slot = hash & mask
    while (slots[slot + 1]) slot = (slot + 2) & mask
    slots[slot] = hash
    slots[slot + 1] = entry
  }

  return register
}

/** Each step folds the product's high bits down, where they reach the slot. */
function hashOf(text: Uint8Array, start: number, end: number): number {
  let hash = end - start
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ text[at], 0x9e3779b1)
  return hash ^ (hash >>> 15)
}
