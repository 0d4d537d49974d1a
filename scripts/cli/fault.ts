// Every fault that the command expects is a ShortlexError. Anything else that is thrown is a bug.
import { getSystemErrorMap } from 'node:util'
import { ShortlexError } from '../../runtime/error.ts'

export function fault(message: string): ShortlexError {
  return new ShortlexError('BAD_ARGUMENT', message)
}

/** Puts a failed system call in plain words: "cannot read a.json: no such file or directory". */
export function cannot(action: string, error: unknown): unknown {
  if (!isSystemError(error)) return error
  const reason = getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message
  return Object.assign(fault(`cannot ${action}: ${reason}`), { cause: error })
}

/** The code, such as EPIPE, of the system call behind a fault that `cannot` made. */
export function systemCodeOf(error: unknown): string | undefined {
  return error instanceof ShortlexError && isSystemError(error.cause) ? error.cause.code : undefined
}

function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && 'syscall' in error
}
