// The command's bundle for `--table`, which needs every space and layout but none of the generator.

import { closeSync, openSync, readSync, statSync } from 'node:fs'
import { startsAsTable } from '../../runtime/table/decode.ts'
import { VERSION_AT } from '../../runtime/table/format.ts'
import type { LoadOptions } from '../../runtime/table/load.ts'
import { openTable } from '../../runtime/table/open.ts'
import type { Solver } from '../../runtime/types.ts'
import { within } from './command.ts'

/** Undefined for anything but a regular file that starts as a table does. */
export function openTableFile(path: string, options: LoadOptions): Solver | undefined {
  return isTableFile(path) ? within(path, () => openTable(path, options)) : undefined
}

function isTableFile(path: string): boolean {
  try {
    if (!statSync(path).isFile()) return false
    const start = Buffer.alloc(VERSION_AT)
    const fd = openSync(path, 'r')
    readSync(fd, start, 0, start.length, 0)
    closeSync(fd)
    return startsAsTable(start)
  } catch {
    // Whoever goes on to read it whole says why that fails.
    return false
  }
}
