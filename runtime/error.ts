export type ErrorCode =
  | 'BAD_STATE'
  | 'BAD_TARGET'
  | 'BAD_MOVE'
  | 'BAD_ARGUMENT'
  | 'BAD_DEFINITION'
  | 'BAD_TABLE'
  | 'NEWER_FORMAT'
  | 'TOO_LARGE'
  | 'TOO_FAR'

/** What bad input throws. `code` is stable; the message is for people. */
export class ShortlexError extends Error {
  override name = 'ShortlexError'
  declare readonly code: ErrorCode
  /** With TOO_FAR: the fewest moves that the answer can have. */
  declare readonly atLeast?: number

  constructor(code: ErrorCode, message: string) {
    super(message)
    this.code = code
  }

  // Every entry bundles its own copy of this class, so the name decides and not the prototype.
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === 'ShortlexError'
  }
}

export function tooLarge(message: string): ShortlexError {
  return new ShortlexError('TOO_LARGE', message)
}

export function brokenTable(): ShortlexError {
  return new ShortlexError('BAD_TABLE', 'the table has a wrong code: generate it again')
}

/** Spells out the characters that a terminal would obey or hide. */
export function printable(text: string): string {
  return text.replace(/[\p{C}\p{DI}\u2028\u2029]/gu, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`)
}

/** A short, printable picture of any value, for the "got" half of a message. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return `"${printable(value.slice(0, 60))}${value.length > 60 ? '...' : ''}"`
  return Array.isArray(value) ? 'an array' : Object(value) === value ? 'an object' : String(value)
}
