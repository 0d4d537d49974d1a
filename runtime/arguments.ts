// A misspelt option would otherwise be ignored, and the caller would get something else without a word.
import { describe, ShortlexError } from './error.ts'
import type { Solver, Table } from './types.ts'

export function badArgument(message: string): ShortlexError {
  return new ShortlexError('BAD_ARGUMENT', message)
}

/** `types` gives each option's `typeof`. */
export function checkOptions<Options extends object>(
  options: Options,
  types: Record<keyof Options, string>,
): Options {
  const known = Object.keys(types)
  const expected = `expected options among ${known.join(', ')}`
  if (typeof options !== 'object' || !options) throw badArgument(`got ${describe(options)}, ${expected}`)
  for (const [name, value] of Object.entries(options)) {
    if (!known.includes(name)) throw badArgument(`got ${describe(name)}, ${expected}`)
    const type = types[name as keyof Options]
    if (value !== undefined && typeof value !== type) {
      throw badArgument(`got ${name} of type ${typeof value}, expected type ${type}`)
    }
  }
  return options
}

export function solverTable(solver: Solver): Table {
  if (!solver?.table)
    throw badArgument(`got ${describe(solver)}, expected a solver, such as loadTable returns`)
  return solver.table
}
