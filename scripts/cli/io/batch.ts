// Prints many lines, each of which depends on a small number alone: its key.
import { printBytes } from './output.ts'

const CAPACITY = 1 << 17
/** Most lines are copied in one go, with no loop. */
const CHUNK = 24

/** Writes the bytes for `key` at `start`, and returns where they end. */
export type Speller = (key: number, into: Buffer, start: number) => number

/**
 * The bytes of each key from 0 to below `remembered` stay in a slot of fixed size, so that printing them
 * again is a few eight-byte copies with nothing to mispredict.
 */
export function batchPrinter(
  spell: Speller,
  maxBytes: number,
  remembered: number,
): (keys: Float64Array) => void {
  const slotBytes = Math.ceil(maxBytes / CHUNK) * CHUNK
  const slots = Buffer.alloc(remembered * slotBytes)
  const lengths = new Uint16Array(remembered)
  const out = Buffer.allocUnsafeSlow(CAPACITY + slotBytes)
  const source = new DataView(slots.buffer)
  const target = new DataView(out.buffer)
  /** This many lines always fit. */
  const linesAtOnce = Math.ceil(CAPACITY / slotBytes)

  const learn = (key: number): number => {
    lengths[key] = spell(key, slots, key * slotBytes) - key * slotBytes
    return lengths[key]
  }

  // A float is the widest plain copy. Only a NaN could change on the way, and no printable UTF-8 is one.
  const copyChunk = (from: number, to: number): void => {
    target.setFloat64(to, source.getFloat64(from, true), true)
    target.setFloat64(to + 8, source.getFloat64(from + 8, true), true)
    target.setFloat64(to + 16, source.getFloat64(from + 16, true), true)
  }

  const recall = (keys: Float64Array): number => {
    let end = 0
    for (let index = 0; index < keys.length; index++) {
      const key = keys[index] | 0
      if (key < 0) {
        end = spell(key, out, end)
        continue
      }
      const length = lengths[key] || learn(key)
      const slot = Math.imul(key, slotBytes)
      copyChunk(slot, end)
      for (let at = CHUNK; at < length; at += CHUNK) copyChunk(slot + at, end + at)
      end = (end + length) | 0
    }
    return end
  }

  return (allKeys) => {
    for (let first = 0; first < allKeys.length; first += linesAtOnce) {
      const keys = allKeys.subarray(first, first + linesAtOnce)
      printBytes(
        out.subarray(0, remembered ? recall(keys) : keys.reduce((end, key) => spell(key, out, end), 0)),
      )
    }
  }
}
