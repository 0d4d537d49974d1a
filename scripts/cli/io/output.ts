// Blocking writes: a slow reader slows us down instead of filling memory, and
// setting up process.stdout would cost a tenth of the start-up time.
import { writeSync } from 'node:fs'
import { attempt, patiently } from './system.ts'

export const STDOUT = 1
export const STDERR = 2
const MAX_PENDING = 1 << 14

/** What a terminal would obey or hide, or a reader would take for a line end. */
const UNPRINTABLE = /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu
const NOT_PLAIN_ASCII = /[^ -~]/

let pending = ''

export function print(text: string): void {
  pending += text
  if (pending.length > MAX_PENDING) flush()
}

export function printJson(value: unknown): void {
  print(`${toJson(value)}\n`)
}

export function toJson(value: unknown): string {
  const json = JSON.stringify(value)
  return NOT_PLAIN_ASCII.test(json) ? json.replace(UNPRINTABLE, escapeForJson) : json
}

/** JSON spells a character as its UTF-16 units. */
function escapeForJson(char: string): string {
  return char.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

export function printBytes(bytes: Uint8Array, fd = STDOUT): void {
  flush()
  writeAll(fd, bytes)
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
  const terminal = windowsConsole(fd)
  if (terminal) {
    terminal.write(Buffer.from(bytes).toString())
    return
  }
  attempt('write the output', () => {
    for (let at = 0; at < bytes.length; ) at += patiently(() => writeSync(fd, bytes, at))
  })
}

/** A Windows console reads bytes in its own code page. Only Node's stream hands it Unicode. */
function windowsConsole(fd: number): NodeJS.WriteStream | undefined {
  if (process.platform !== 'win32') return undefined
  const stream = fd === STDOUT ? process.stdout : fd === STDERR ? process.stderr : undefined
  return stream?.isTTY ? stream : undefined
}
