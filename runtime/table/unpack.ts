// MessagePack to fields. msgpackr obeys its own extensions whatever its options say, and builds all that a
// file asks for, so one pass over the tokens comes first and lets through only what a table can hold.
import { Unpackr } from 'msgpackr/unpack'

/** A table's deepest value, a point of a coset, lies within four arrays and maps. The rest is room for others' keys. */
const MAX_NESTING = 16
/** The largest chain, the most moves and the most goals together have half as many. */
const MAX_VALUES = 2 ** 20

/** Reads the entries of a map, which follow its header. A `bin` becomes a view of `bytes`. Throws if they are not plain. */
export function unpackEntries(bytes: Uint8Array): [key: string, value: unknown][] {
  checkPlain(bytes)
  const unpackr = new Unpackr({ useRecords: false, int64AsType: 'number' })
  const values = unpackr.unpackMultiple(bytes) as unknown[]
  return Array.from({ length: values.length / 2 }, (_, entry) => [
    `${values[2 * entry]}`,
    values[2 * entry + 1],
  ])
}

function checkPlain(bytes: Uint8Array): void {
  let at = 0
  let values = 0

  function readLength(width: number): number {
    let length = 0
    while (width--) length = 256 * length + bytes[at++]
    return length
  }

  function skip(length: number): 0 {
    at += length
    return 0
  }

  /** Passes one token and its data. Returns how many values it holds, as an array or a map. */
  function passToken(): number {
    const token = bytes[at++]
    if (token < 0x80 || token >= 0xe0) return 0 // a small integer
    if (token < 0x90) return 2 * (token - 0x80) // a small map
    if (token < 0xa0) return token - 0x90 // a short array
    if (token < 0xc0) return skip(token - 0xa0) // a short string
    if (token === 0xc0 || token === 0xc2 || token === 0xc3) return 0 // nil, false, true
    if (token >= 0xc4 && token <= 0xc6) return skip(readLength(1 << (token - 0xc4))) // bin
    if (token >= 0xca && token <= 0xd3) return skip(1 << (token & 3)) // a float or an integer
    if (token >= 0xd9 && token <= 0xdb) return skip(readLength(1 << (token - 0xd9))) // a string
    if (token >= 0xdc && token <= 0xdd) return readLength(2 << (token & 1)) // an array
    if (token >= 0xde) return 2 * readLength(2 << (token & 1)) // a map
    throw new Error('an extension, or no token')
  }

  function passValue(nesting: number): void {
    const held = passToken()
    if (!(at <= bytes.length) || nesting > MAX_NESTING || ++values > MAX_VALUES) throw new Error('too much')
    for (let count = 0; count < held; count++) passValue(nesting + 1)
  }

  while (at < bytes.length) passValue(0)
}
