// A misspelt option would otherwise be ignored, and the caller would get something else without a word.
import { describe, ShortlexError } from './error.ts'

export function badArgument(message: string): ShortlexError {
  return new ShortlexError('BAD_ARGUMENT', message)
}

/** `types` gives each option's `typeof`, or several as in 'number or string'. */
export function checkOptions<Options extends object>(
  options: Options,
  types: Record<keyof Options, string>,
): Options {
  const refuse = (got: unknown) =>
    badArgument(`got ${describe(got)}, expected options among ${Object.keys(types).join(', ')}`)
  if (typeof options !== 'object' || !options) throw refuse(options)
  for (const name of Object.keys(options) as (keyof Options & string)[]) {
    if (!Object.hasOwn(types, name)) throw refuse(name)
    const value = options[name]
    const type = types[name]
    if (value !== undefined && !type.includes(typeof value)) {
      throw badArgument(`got ${name} of type ${typeof value}, expected type ${type}`)
    }
  }
  return options
}

export function isBetween(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max
}
