import { badArgument, checkOptions, isBetween } from '../runtime/arguments.ts'
import { describe } from '../runtime/error.ts'
import { LAYOUTS } from '../runtime/layouts/all.ts'
import type { Layout, Puzzle, Table } from '../runtime/types.ts'
import { tabulateWithin } from './budget.ts'
import { encodeTable } from './encode.ts'
import { joined } from './memory.ts'
import { type PuzzleDefinition, readDefinition } from './puzzle/definition.ts'
import { isRules, type PuzzleRules } from './rules/rules.ts'
import { MAX_THREADS } from './search/crew.ts'
import type { SearchOptions } from './search/search.ts'
import { planWhole } from './whole.ts'

export interface GenerateOptions extends SearchOptions {
  /** The default is `linked` up to 40,320 indexes, then `packed`, and `depths` where only that fits. */
  layout?: Layout | undefined
  /** The most that the file may take. It is a whole table if one fits, and otherwise has the layout `near`. */
  maxBytes?: number | undefined
  /** Refuses, before any search, a table with more indexes than this. For definitions that others write. */
  maxStates?: number | undefined
}

/** Returns a table file. Its bytes depend on the puzzle, the layout and `maxBytes`, and on nothing else. */
export async function generateTable(
  definition: PuzzleDefinition | PuzzleRules,
  options: GenerateOptions = {},
): Promise<Uint8Array> {
  return joined(encodeTable(await tabulate(checkPuzzle(definition), options)))
}

/** Rules show their faults only when they run. */
export function checkPuzzle(definition: PuzzleDefinition | PuzzleRules): Puzzle | PuzzleRules {
  return isRules(definition) ? definition : readDefinition(definition)
}

/** The table itself, for a caller that needs no file, or no copy of it in one piece. */
export async function tabulate(source: Puzzle | PuzzleRules, options: GenerateOptions): Promise<Table> {
  checkGenerateOptions(options)
  const { layout, maxBytes } = options
  if (maxBytes !== undefined) return tabulateWithin(source, maxBytes, options)
  if (layout === 'near') throw badArgument('got layout near, expected maxBytes (--max-bytes) with it')
  const whole = await planWhole(source, layout, options)
  const [preferred] = whole.layouts()
  return whole.tabulate(preferred)
}

function checkGenerateOptions(options: GenerateOptions): void {
  const { layout, threads, maxBytes, maxStates, signal } = checkOptions(options, {
    layout: 'string',
    threads: 'number',
    maxBytes: 'number',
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
  for (const [name, most] of Object.entries({ maxBytes, maxStates })) {
    if (most !== undefined && !isBetween(most, 1, Infinity)) {
      throw badArgument(`got ${name} ${describe(most)}, expected a whole number from 1`)
    }
  }
}
