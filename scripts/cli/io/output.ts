// Blocking writes: a slow reader slows us down instead of filling memory, and
// setting up process.stdout would cost a tenth of the start-up time.
import { writeSync } from 'node:fs'
import { cannot, patiently } from './system.ts'

const STDOUT = 1
const STDERR = 2
const MAX_PENDING = 1 << 14

export class OutputError extends Error {}

/** The reader closed the pipe, as `head` does. That is no fault. */
export class ReaderGone extends OutputError {}

let pending = ''

export function print(text: string): void {
  pending += text
  if (pending.length > MAX_PENDING) flush()
}

export function printJson(value: unknown): void {
  print(`${JSON.stringify(value)}\n`)
}

export function printBytes(bytes: Uint8Array): void {
  flush()
  writeAll(STDOUT, bytes)
}

export function flush(): void {
  const text = pending
  pending = ''
  if (text) writeAll(STDOUT, Buffer.from(text))
}

export function warn(text: string): void {
  try {
    writeAll(STDERR, Buffer.from(text))
  } catch {
    // There is nowhere left to report this, and the exit code still tells the outcome.
  }
}

function writeAll(fd: number, bytes: Uint8Array): void {
  try {
    for (let at = 0; at < bytes.length; ) at += patiently(() => writeSync(fd, bytes, at))
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') throw new ReaderGone()
    throw new OutputError(cannot('write the output', error).message)
  }
}
