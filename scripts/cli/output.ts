// Blocking writes from one buffer: a slow reader slows us down instead of filling memory, and
// setting up process.stdout would cost a tenth of the start-up time.
import { writeSync } from 'node:fs'
import { cannot, patiently } from './system.ts'

const STDOUT = 1
const STDERR = 2
const CAPACITY = 1 << 17
/** UTF-8 takes at most this many bytes for one UTF-16 unit. */
const BYTES_PER_UNIT = 3

/** The reader closed the pipe, as `head` does. That is no fault. */
export class ReaderGone extends Error {}

const pending = { bytes: Buffer.allocUnsafeSlow(CAPACITY), length: 0 }

export function print(text: string): void {
  if (pending.length + BYTES_PER_UNIT * text.length > CAPACITY) flush()
  if (BYTES_PER_UNIT * text.length > CAPACITY) writeAll(STDOUT, Buffer.from(text))
  else pending.length += pending.bytes.write(text, pending.length)
}

export function printJson(value: unknown): void {
  print(`${JSON.stringify(value)}\n`)
}

export function flush(): void {
  const { bytes, length } = pending
  pending.length = 0
  writeAll(STDOUT, bytes.subarray(0, length))
}

export function warn(text: string): void {
  try {
    writeAll(STDERR, Buffer.from(text))
  } catch {
    // There is nowhere left to report this, and the exit code still tells the outcome.
  }
}

/**
 * Makes a function that prints `textOf(key)`. For keys below `keys` it keeps the text's bytes in a
 * slot of fixed size, so that printing it again is a few eight-byte copies with nothing to mispredict.
 */
export function rememberingPrinter(keys: number, maxBytes: number, textOf: (key: number) => string) {
  const slotBytes = Math.ceil(maxBytes / 8) * 8
  const slots = Buffer.alloc(keys * slotBytes)
  const lengths = new Uint16Array(keys)
  const source = new DataView(slots.buffer, slots.byteOffset)
  const target = new DataView(pending.bytes.buffer)
  const out = pending
  const lastStart = CAPACITY - slotBytes

  return (key: number): void => {
    if (key >= keys) {
      print(textOf(key))
      return
    }
    const slot = Math.imul(key, slotBytes)
    lengths[key] ||= slots.write(textOf(key), slot)
    if (out.length > lastStart) flush()
    const { length } = out
    // A float is the widest plain copy. Only a NaN could change on the way, and no printable UTF-8 is one.
    for (let at = 0; at < slotBytes; at += 8) {
      target.setFloat64(length + at, source.getFloat64(slot + at, true), true)
    }
    out.length = length + lengths[key]
  }
}

function writeAll(fd: number, bytes: Uint8Array): void {
  try {
    for (let at = 0; at < bytes.length; ) at += patiently(() => writeSync(fd, bytes, at))
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'EPIPE'
      ? new ReaderGone()
      : cannot('write the output', error)
  }
}
