// A table that stays in its file.
import { badArgument } from '../arguments.ts'
import { describe } from '../error.ts'
import { anyReader } from '../layouts/all.ts'
import { createSolver } from '../solver.ts'
import type { Solver, Table } from '../types.ts'
import { checkSignature } from './decode.ts'
import { closed, openFile, type Path, type TableFile } from './file.ts'
import {
  checkPages,
  cutShort,
  decodeHead,
  decodeSameFile,
  type Head,
  headLength,
  lazyTable,
  START,
} from './head.ts'
import { type FromFile, type LoadOptions, loadedSolver, maxDepthOf } from './load.ts'
import { checksumsOf, type Pages } from './pages.ts'
import { createPool } from './pool.ts'

export interface OpenSolver extends Solver {
  /** Lets go of the file. A later query throws. */
  close(): void
}

/** Reads a page of the file when it first needs it. A file without pages, such as any of up to 1 MiB, is loaded whole. */
export function openTable(path: Path, options: LoadOptions = {}): OpenSolver {
  if (typeof path !== 'string' && typeof path?.href !== 'string') {
    throw badArgument(`got ${describe(path)}, expected the path of a table file; its bytes go to loadTable`)
  }
  const maxDepth = maxDepthOf(options)
  const file = openFile(path)
  let isOpen = true
  const checkOpen = () => {
    if (!isOpen) throw closed()
  }
  const close = () => {
    isOpen = false
    file.close()
  }
  try {
    const head = readHead(file)
    if (head) return { ...pagedSolver(file, head, checkOpen, maxDepth), close }
    const bytes = file.readWhole()
    file.close()
    return { ...loadedSolver(bytes, maxDepth, checkOpen), close }
  } catch (error) {
    close()
    throw error
  }
}

function readHead({ length, read }: TableFile): Head | undefined {
  if (length === undefined) return undefined
  const start = read({ at: 0, length: Math.min(START.length, length) })
  checkSignature(start)
  const headBytes = headLength(start)
  if (headBytes === undefined) return undefined
  if (headBytes > length) throw cutShort(length, headBytes)
  return decodeHead(
    headBytes <= start.length ? start.subarray(0, headBytes) : read({ at: 0, length: headBytes }),
    length,
  )
}

function pagedSolver(
  file: TableFile,
  head: Head,
  checkOpen: () => void,
  maxDepth?: number,
): Solver & FromFile {
  const { paging } = head
  function readPages(pages: Pages, into?: Uint8Array): Uint8Array {
    const bytes = file.read(pages, into)
    checkPages(paging, pages, bytes, file.read(checksumsOf(paging, pages)))
    return bytes
  }
  let whole: Table | undefined
  let deep: Uint8Array | undefined
  function readCodes(): Uint8Array {
    whole ??= decodeSameFile(paging, file.readWhole())
    return whole.codes
  }
  const table = lazyTable(head, readCodes, () => (deep ??= readPages(paging.deep)))
  const solver = createSolver(
    table,
    anyReader(table, maxDepth, { byteAt: createPool(paging.codes, readPages), checkOpen }),
  )
  // A program sees the same fields as in a table that was loaded.
  const fields = Object.getOwnPropertyDescriptors(table)
  for (const field of Object.values(fields)) field.enumerable = true
  return {
    ...solver,
    table: Object.freeze(Object.defineProperties({}, fields)) as Table,
    readFile: file.readWhole,
  }
}
