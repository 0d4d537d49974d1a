import { describe, ShortlexError } from '../../runtime/error.ts'
import { MAX_DEPTH } from '../../runtime/table/format.ts'
import { grouped } from '../numbers.ts'

export function badDefinition(message: string): ShortlexError {
  return new ShortlexError('BAD_DEFINITION', message)
}

export function badMove(name: string, message: string): ShortlexError {
  return badDefinition(`move ${describe(name)}: ${message}`)
}

export function tooLarge(message: string): ShortlexError {
  return new ShortlexError('TOO_LARGE', message)
}

export function tooDeep(): ShortlexError {
  return tooLarge(
    `got answers of over ${grouped(MAX_DEPTH)} moves, expected at most that: add moves, or use fewer pieces`,
  )
}
