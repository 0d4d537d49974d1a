import { badArgument, checkOptions, isBetween } from '../runtime/arguments.ts'
import { describe, tooLarge } from '../runtime/error.ts'
import { codeBits, codesLength, LAYOUTS } from '../runtime/layouts/all.ts'
import { isReversible } from '../runtime/points.ts'
import { anySpace } from '../runtime/spaces/all.ts'
import type { Outline } from '../runtime/spaces/space.ts'
import { MAX_CODE_BYTES } from '../runtime/table/format.ts'
import type { Layout, Puzzle, Table } from '../runtime/types.ts'
import { encodeTable } from './encode.ts'
import { hasInverses } from './inverses.ts'
import { reserve } from './memory.ts'
import { inUnits } from './numbers.ts'
import { type PuzzleDefinition, readDefinition } from './puzzle/definition.ts'
import { MAX_ORDER } from './puzzle/group.ts'
import { outlineOf } from './puzzle/outline.ts'
import { withMoves } from './relayout.ts'
import { outlineOfRules } from './rules/outline.ts'
import { isRules, type PuzzleRules } from './rules/rules.ts'
import { MAX_THREADS } from './search/crew.ts'
import { type SearchOptions, search } from './search/search.ts'

export interface GenerateOptions extends SearchOptions {
  /** The default is `linked` up to 40,320 indexes, then `packed`, and `depths` where only that fits. */
  layout?: Layout | undefined
  /** Refuses, before any search, a table with more indexes than this. For definitions that others write. */
  maxStates?: number | undefined
}

const MAX_LINKED_BY_DEFAULT = 40_320

/** Returns a table file. Its bytes depend on the puzzle and the layout, and on nothing else. */
export async function generateTable(
  definition: PuzzleDefinition | PuzzleRules,
  options: GenerateOptions = {},
): Promise<Uint8Array> {
  const parts = encodeTable(await tabulate(checkPuzzle(definition), options))
  const file = new Uint8Array(reserve(parts.reduce((length, part) => length + part.length, 0)))
  let at = 0
  for (const part of parts) {
    file.set(part, at)
    at += part.length
  }
  return file
}

/** Rules show their faults only when they run. */
export function checkPuzzle(definition: PuzzleDefinition | PuzzleRules): Puzzle | PuzzleRules {
  return isRules(definition) ? definition : readDefinition(definition)
}

/** The table itself, for a caller that needs no file, or no copy of it in one piece. */
export async function tabulate(source: Puzzle | PuzzleRules, options: GenerateOptions): Promise<Table> {
  checkGenerateOptions(options)
  const outline = isRules(source) ? await outlineOfRules(source, options) : outlineOfPieces(source, options)
  if (options.layout === 'depths' && !hasInverses(outline)) {
    const wayOut = outline.listing ? '' : ', or "add": "inverses"'
    throw badArgument(`got layout depths, expected an inverse for every move with it: use packed${wayOut}`)
  }

  const { puzzle } = outline
  const { size } = anySpace(outline)
  const fitting = codesLength(puzzle, 'packed', size) <= MAX_CODE_BYTES ? 'packed' : 'depths'
  const { layout = size <= MAX_LINKED_BY_DEFAULT ? 'linked' : fitting } = options
  const bytes = codesLength(puzzle, layout, size)
  if (bytes > MAX_CODE_BYTES) {
    throw tooLarge(
      `got a ${layout} table of ${inUnits(bytes)}, expected under 2 GiB: use the ${fitting} layout`,
    )
  }
  return layout === 'linked'
    ? withMoves(await search(outline, 'packed', options), layout)
    : search(outline, layout, options)
}

function outlineOfPieces(puzzle: Puzzle, { maxStates = Infinity }: GenerateOptions): Outline {
  const fewestBits = Math.min(
    codeBits(puzzle, 'packed', 0),
    isReversible(puzzle) ? codeBits(puzzle, 'depths', 0) : Infinity,
  )
  return outlineOf(puzzle, Math.min((8 * MAX_CODE_BYTES) / fewestBits, MAX_ORDER, maxStates))
}

function checkGenerateOptions(options: GenerateOptions): void {
  const { layout, threads, maxStates, signal } = checkOptions(options, {
    layout: 'string',
    threads: 'number',
    maxStates: 'number',
    onProgress: 'function',
    signal: 'object',
  })
  if (signal && !(signal instanceof AbortSignal))
    throw badArgument('got another object as signal, expected an AbortSignal')
  if (layout !== undefined && !LAYOUTS.includes(layout)) {
    throw badArgument(`got layout ${describe(layout)}, expected one of ${LAYOUTS.join(', ')}`)
  }
  if (threads !== undefined && !isBetween(threads, 1, MAX_THREADS)) {
    throw badArgument(`got ${describe(threads)} threads, expected 1 to ${MAX_THREADS}`)
  }
  if (maxStates !== undefined && !isBetween(maxStates, 1, Infinity)) {
    throw badArgument(`got maxStates ${describe(maxStates)}, expected a whole number from 1`)
  }
}
