import { openSync, readSync } from 'node:fs'
import { CR, LF } from '../../../runtime/text/ascii.ts'
import { fault } from '../fault.ts'
import { flush } from './output.ts'
import { attempt, patiently } from './system.ts'

const STDIN = 0
export const MAX_READ = 1 << 16

/**
 * Streams a file, or standard input, through `buffer`. `consume` gets the number of bytes there,
 * and returns how many it is done with; the rest come again. It can count on three things: a zero
 * byte follows the data, a CR LF is never split, and the last call gets a line end added.
 */
export function stream(
  path: string | undefined,
  buffer: Buffer,
  consume: (end: number, isLast: boolean) => number,
): void {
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
    const done = consume(end, !more)
    buffer.copyWithin(0, done, end)
    end -= done
  }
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

/** Gives the function that reads on, from a file or from standard input. */
export function open(path: string | undefined): (into: Buffer) => number {
  const action = `read ${path ?? 'standard input'}`
  const fd = path === undefined ? STDIN : attempt(action, () => openSync(path, 'r'))
  return (into) => attempt(action, () => patiently(() => readSync(fd, into)))
}
