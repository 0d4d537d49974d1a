import { describe, ShortlexError } from '../../runtime/error.ts'

export function badDefinition(message: string): ShortlexError {
  return new ShortlexError('BAD_DEFINITION', message)
}

export function badMove(name: string, message: string): ShortlexError {
  return badDefinition(`move ${describe(name)}: ${message}`)
}
