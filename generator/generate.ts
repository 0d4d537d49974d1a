import { availableParallelism } from 'node:os'
import { badArgument, checkOptions } from '../runtime/arguments.ts'
import { describe, ShortlexError } from '../runtime/error.ts'
import { codesLength } from '../runtime/table/format.ts'
import { isBetween } from '../runtime/table/schema.ts'
import type { Layout, Puzzle } from '../runtime/types.ts'
import { encodeTable } from './encode.ts'
import { type PuzzleDefinition, readDefinition } from './puzzle/definition.ts'
import { relayout } from './relayout.ts'
import { type SearchOptions, search } from './search/search.ts'

export interface GenerateOptions extends SearchOptions {
  /** The default is `linked` up to 8 pieces and `packed` above. */
  layout?: Layout
  /** How many worker threads share a puzzle of 11 or 12 pieces. The default is one a core. */
  threads?: number
}

const MAX_PIECES_LINKED_BY_DEFAULT = 8
const MAX_THREADS = 64
const GIB = 2 ** 30

/** Returns a table file. Its bytes depend on the puzzle and the layout, and on nothing else. */
export async function generateTable(
  definition: PuzzleDefinition,
  options: GenerateOptions = {},
): Promise<Uint8Array> {
  const parts = await generateParts(readDefinition(definition), options)
  const file = new Uint8Array(parts.reduce((length, part) => length + part.length, 0))
  let at = 0
  for (const part of parts) {
    file.set(part, at)
    at += part.length
  }
  return file
}

/** The same file in parts, for a writer that needs no copy of it in one piece. */
export async function generateParts(puzzle: Puzzle, options: GenerateOptions): Promise<Uint8Array[]> {
  checkOptions(options, { layout: 'string', threads: 'number', onProgress: 'function', signal: 'object' })
  const {
    layout = puzzle.pieces > MAX_PIECES_LINKED_BY_DEFAULT ? 'packed' : 'linked',
    threads = Math.min(availableParallelism(), MAX_THREADS),
    onProgress,
    signal,
  } = options
  if (signal && !(signal instanceof AbortSignal))
    throw badArgument('got another object as signal, expected an AbortSignal')
  if (layout !== 'linked' && layout !== 'packed') {
    throw badArgument(`got layout ${describe(layout)}, expected linked or packed`)
  }
  if (!isBetween(threads, 1, MAX_THREADS)) {
    throw badArgument(`got ${describe(threads)} threads, expected 1 to ${MAX_THREADS}`)
  }
  const size = codesLength(puzzle, layout) / GIB
  if (size > 1) {
    const message = `got a ${layout} table of ${size.toFixed(1)} GiB, expected at most 1 GiB: use the packed layout`
    throw new ShortlexError('TOO_LARGE', message)
  }
  return encodeTable(relayout(await search(puzzle, threads, { onProgress, signal }), layout))
}
