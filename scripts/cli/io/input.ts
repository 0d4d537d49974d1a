import { openSync, readSync, statSync } from 'node:fs'
import { CR, LF } from '../../../runtime/text/ascii.ts'
import { fault } from '../fault.ts'
import { flush } from './output.ts'
import { attempt, patiently } from './system.ts'

const STDIN = 0
const MAX_READ = 1 << 16

/**
 * Streams a file, or standard input, through `buffer`. `consume` gets the number of bytes there,
 * and returns how many it is done with; the rest come again. It can count on three things: a zero
 * byte follows the data, a CR LF is never split, and the input ends with a line end.
 */
export function stream(path: string | undefined, buffer: Buffer, consume: (end: number) => number): void {
  const read = open(path === '-' ? undefined : path)
  let end = 0
  let afterCr = false
  for (let first = true, more = true; more; first = false) {
    // Whoever feeds us may be waiting for the answers so far.
    flush()
    const start = end
    end += read(buffer.subarray(start, Math.min(start + MAX_READ, buffer.length - 1)))
    more = end > start
    if (first) refuseUtf16(buffer.subarray(0, end))
    if (afterCr && more && buffer[start] === LF) buffer.copyWithin(start, start + 1, end--)
    afterCr = end > start && buffer[end - 1] === CR
    if (!more) buffer[end++] = LF
    buffer[end] = 0
    const done = consume(end)
    buffer.copyWithin(0, done, end)
    end -= done
  }
}

/** A whole file of at most `limitMib` MiB, in one allocation. */
export function readWhole(path: string, limitMib: number): Buffer {
  const limit = limitMib * 2 ** 20
  const tooLarge = () => fault(`${path}: got more than ${limitMib} MiB, expected at most that`)
  const read = open(path)
  const stats = attempt(`read ${path}`, () => statSync(path))
  if (stats.size > limit) throw tooLarge()
  // A pipe does not tell its size. The pages that it leaves untouched cost nothing.
  const buffer = allocate((stats.isFile() ? stats.size : limit) + 1, path)
  let end = 0
  for (let count = 1; count && end < buffer.length; end += count) count = read(buffer.subarray(end))
  if (end > limit) throw tooLarge()
  return buffer.subarray(0, end)
}

export function refuseUtf16(start: Buffer): void {
  if (/^(\xff\xfe|\xfe\xff|.?\0)/s.test(start.toString('latin1', 0, 2))) {
    throw fault('line 1: got UTF-16 or binary data, expected UTF-8 text: save the file as UTF-8')
  }
}

/** An editor shows this character as nothing, so a message must name it. */
export function refuseCtrlZ(text: string): void {
  if (text.includes('\x1a')) throw fault('got Ctrl-Z, the end-of-file mark of DOS, expected text: remove it')
}

function allocate(size: number, path: string): Buffer {
  try {
    return Buffer.allocUnsafeSlow(size)
  } catch {
    throw fault(`cannot read ${path}: not enough memory`)
  }
}

function open(path: string | undefined): (into: Buffer) => number {
  const action = `read ${path ?? 'standard input'}`
  const fd = path === undefined ? STDIN : attempt(action, () => openSync(path, 'r'))
  return (into) => attempt(action, () => patiently(() => readSync(fd, into)))
}
