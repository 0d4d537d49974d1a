// Files that are read in one piece: tables, definitions and other solvers' puzzles.
import { statSync } from 'node:fs'
import { fault } from '../fault.ts'
import { MAX_READ, open, refuseUtf16 } from './input.ts'
import { attempt } from './system.ts'

/** Room for the most goals, each of the most pieces. */
export const MAX_DEFINITION_MIB = 128
export const MAX_IMPORT_MIB = 1
/** Node takes a read's length as a signed 32-bit number. */
const MAX_READ_AT_ONCE = 2 ** 30

/** A regular file takes one allocation. A pipe does not tell its size, so its buffer doubles. */
export function readWhole(path: string, limitMib: number): Buffer {
  const limit = limitMib * 2 ** 20
  const read = open(path)
  let size = attempt(`read ${path}`, () => statSync(path)).size
  let buffer: Buffer = Buffer.alloc(0)
  for (let end = 0; size <= limit; size = end) {
    if (end === buffer.length) {
      const larger = allocate(Math.min(Math.max(size, 2 * end, MAX_READ), limit) + 1, path)
      larger.set(buffer)
      buffer = larger
    }
    const count = read(buffer.subarray(end, end + MAX_READ_AT_ONCE))
    if (!count) return buffer.subarray(0, end)
    end += count
  }
  throw fault(`${path}: got more than ${limitMib} MiB, expected at most that`)
}

export function decodeText(bytes: Buffer): string {
  refuseUtf16(bytes)
  return new TextDecoder().decode(bytes)
}

function allocate(size: number, path: string): Buffer {
  try {
    return Buffer.allocUnsafeSlow(size)
  } catch {
    throw fault(`cannot read ${path}: not enough memory`)
  }
}
