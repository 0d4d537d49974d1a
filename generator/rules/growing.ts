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

  /** The number of the first `length` bytes of `string`. If they are new, that is the size so far. */
  numberOf(string: Uint8Array, length: number): number {
    const { slots } = this
    const hash = hashOf(string, length)
    const mask = slots.length - 2
    let slot = hash & mask
    for (; slots[slot + 1]; slot = (slot + 2) & mask) {
      if (slots[slot] === hash && this.holds(slots[slot + 1] - 1, string, length)) return slots[slot + 1] - 1
    }
    this.append(string, length)
    slots[slot] = hash
    slots[slot + 1] = this.size
    if (4 * this.size > slots.length) this.rehash()
    return this.size - 1
  }

  private holds(number: number, string: Uint8Array, length: number): boolean {
    const { bytes, starts } = this
    const start = starts[number]
    for (let at = 0; at < length; at++) if (bytes[start + at] !== string[at]) return false
    return starts[number + 1] === start + length
  }

  private append(string: Uint8Array, length: number): void {
    const start = this.starts[this.size++]
    this.bytes = withRoom(this.bytes, start + length)
    this.starts = withRoom(this.starts, this.size + 1)
    for (let at = 0; at < length; at++) this.bytes[start + at] = string[at]
    this.starts[this.size] = start + length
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
function hashOf(string: Uint8Array, length: number): number {
  let hash = length
  for (let at = 0; at < length; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ string[at], 0x9e3779b1)
  return hash ^ (hash >>> 15)
}
