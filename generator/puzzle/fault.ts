import { describe, ShortlexError } from '../../runtime/error.ts'

export function badDefinition(message: string): ShortlexError {
  return new ShortlexError('BAD_DEFINITION', message)
}

export function badMove(name: string, message: string): ShortlexError {
  return badDefinition(`move ${describe(name)}: ${message}`)
}

/** Says where in a definition a fault lies. */
export function within<Result>(place: string, read: () => Result): Result {
  try {
    return read()
  } catch (error) {
    throw error instanceof ShortlexError ? badDefinition(`${place}: ${error.message}`) : error
  }
}
