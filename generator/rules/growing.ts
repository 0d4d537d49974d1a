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

/** Numbers strings of bytes in the order in which they first come. */
export class Register {
  size = 0
  /** The strings, one after another. */
  bytes = new Uint8Array(1024)
  /** Where each begins, and after them where the last ends. */
  starts = new Int32Array(1024)
  /** A hash table. Each slot is a string's hash and then its number + 1, or zeros. */
  private slots: Int32Array = new Int32Array(1024)
  private hashes = new Int32Array(0)

  /** The number of the bytes from `start` up to `end`. If they are new, that is the size so far. */
  numberOf(text: Uint8Array, start: number, end: number, hash = hashOf(text, start, end)): number {
    const { slots } = this
    const mask = slots.length - 2
    let slot = hash & mask
    for (; slots[slot + 1]; slot = (slot + 2) & mask) {
      if (slots[slot] === hash && this.holds(slots[slot + 1] - 1, text, start, end))
        return slots[slot + 1] - 1
    }
    this.append(text, start, end)
    slots[slot] = hash
    slots[slot + 1] = this.size
    if (4 * this.size > slots.length) this.rehash()
    return this.size - 1
  }

  /** The same for `count` strings in a row. Their slots are loaded together first, so that the cache misses overlap. */
  numberEach(text: Uint8Array, starts: Int32Array, count: number, numbers: Int32Array): void {
    this.hashes = withRoom(this.hashes, count)
    const { slots, hashes } = this
    for (let at = 0; at < count; at++) hashes[at] = hashOf(text, starts[at], starts[at + 1])
    for (let at = 0; at < count; at++) numbers[at] = slots[hashes[at] & (slots.length - 2)]
    for (let at = 0; at < count; at++)
      numbers[at] = this.numberOf(text, starts[at], starts[at + 1], hashes[at])
  }

  private holds(number: number, text: Uint8Array, start: number, end: number): boolean {
    const { bytes, starts } = this
    const shift = starts[number] - start
    for (let at = start; at < end; at++) if (bytes[at + shift] !== text[at]) return false
    return starts[number + 1] === end + shift
  }

  private append(text: Uint8Array, start: number, end: number): void {
    const shift = this.starts[this.size++] - start
    this.bytes = withRoom(this.bytes, end + shift)
    this.starts = withRoom(this.starts, this.size + 1)
    for (let at = start; at < end; at++) this.bytes[at + shift] = text[at]
    this.starts[this.size] = end + shift
  }

  private rehash(): void {
    const old = this.slots
    const slots = new Int32Array(reserve(8 * old.length))
    const mask = slots.length - 2
    for (let from = 0; from < old.length; from += 2) {
      if (!old[from + 1]) continue
      let slot = old[from] & mask
      while (slots[slot + 1]) slot = (slot + 2) & mask
      slots[slot] = old[from]
      slots[slot + 1] = old[from + 1]
    }
    this.slots = slots
  }
}

/** Each step folds the product's high bits down, where they reach the slot. */
function hashOf(text: Uint8Array, start: number, end: number): number {
  let hash = end - start
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ text[at], 0x9e3779b1)
  return hash ^ (hash >>> 15)
}
