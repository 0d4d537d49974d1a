// A table's file, on Node. This is the one part of the runtime that has no twin for a browser.
import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs'
import { printable, ShortlexError } from '../error.ts'
import { cutShort } from './head.ts'
import type { Range } from './pages.ts'

/** Or a `file:` URL, spelt so that the declarations need neither Node's types nor the DOM's. */
export type Path = string | { readonly href: string }

export interface TableFile {
  /** Undefined for a pipe, which can only be read whole. */
  readonly length: number | undefined
  read(range: Range, into?: Uint8Array): Uint8Array
  readWhole(): Uint8Array
  close(): void
}

/** Node takes a read's length as a signed 32-bit number. */
const MAX_READ = 2 ** 30

export function openFile(path: Path): TableFile {
  let fd: number | undefined

  function attempt<Result>(call: () => Result): Result {
    try {
      return call()
    } catch (cause) {
      if (cause instanceof ShortlexError) throw cause
      const message = printable(`cannot read ${path}: ${(cause as Error).message}`)
      throw Object.assign(new ShortlexError('BAD_TABLE', message), { cause })
    }
  }

  /** Once it is closed, its number may stand for another file. */
  function descriptor(): number {
    if (fd === undefined) throw closed()
    return fd
  }

  const read = ({ at, length }: Range, into?: Uint8Array) =>
    attempt(() => {
      const bytes = into?.subarray(0, length) ?? new Uint8Array(length)
      for (let done = 0; done < length; ) {
        const count = readSync(descriptor(), bytes, done, Math.min(length - done, MAX_READ), at + done)
        if (!count) throw cutShort(fstatSync(descriptor()).size, at + length)
        done += count
      }
      return bytes
    })

  fd = attempt(() => openSync(path as string | URL, 'r'))
  const stats = fstatSync(fd)
  const length = stats.isFile() ? stats.size : undefined
  return {
    length,
    read,
    readWhole: () =>
      length === undefined
        ? attempt(() => new Uint8Array(readFileSync(descriptor())))
        : read({ at: 0, length }),
    close() {
      if (fd !== undefined) closeSync(fd)
      fd = undefined
    },
  }
}

export function closed(): ShortlexError {
  return new ShortlexError('BAD_TABLE', 'the table was closed: open it again')
}
