import { badArgument, checkOptions } from '../arguments.ts'
import { describe } from '../error.ts'
import { anyReader } from '../layouts/all.ts'
import { checkMaxDepth } from '../layouts/limit.ts'
import { createSolver } from '../solver.ts'
import type { Solver } from '../types.ts'
import { badTable, decodeFile } from './decode.ts'
import { arraySource } from './source.ts'

export interface LoadOptions {
  /** A longer answer throws TOO_FAR. A `near` table searches this deep, however long that takes. */
  maxDepth?: number | undefined
}

/** What a solver keeps for an export that leaves the codes in their file. */
export interface FromFile {
  readFile(): Uint8Array
}

/** Opens a table file. The solver keeps a view of `bytes`, not a copy, so leave them as they are. */
export function loadTable(bytes: Uint8Array | ArrayBuffer, options: LoadOptions = {}): Solver {
  const maxDepth = maxDepthOf(options)
  return loadedSolver(viewOf(bytes), maxDepth)
}

export function maxDepthOf(options: LoadOptions): number | undefined {
  const { maxDepth } = checkOptions(options, { maxDepth: 'number' })
  checkMaxDepth(maxDepth)
  return maxDepth
}

/** `checkOpen` is for a caller that can close the solver. */
export function loadedSolver(file: Uint8Array, maxDepth?: number, checkOpen?: () => void): Solver & FromFile {
  const table = decodeFile(file)
  const source = { ...arraySource(table.codes), ...(checkOpen && { checkOpen }) }
  return { ...createSolver(table, anyReader(table, maxDepth, source)), readFile: () => file }
}

function viewOf(bytes: Uint8Array | ArrayBuffer): Uint8Array {
  // Not `instanceof`, which fails for a buffer from a frame or a test runner's sandbox.
  const isBuffer = /ArrayBuffer]$/.test(Object.prototype.toString.call(bytes))
  if (!isBuffer && !ArrayBuffer.isView(bytes)) {
    const got = (bytes as unknown) instanceof Promise ? 'a promise that was not awaited' : describe(bytes)
    throw badArgument(`got ${got}, expected the bytes of a table file`)
  }
  if (!bytes.byteLength) throw badTable('the table is cut short, or its buffer was transferred: got 0 bytes')
  return ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes)
}
