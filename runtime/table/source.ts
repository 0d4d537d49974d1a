// The seam between a layout and the place where its codes lie.
import { ShortlexError } from '../error.ts'

export interface Source {
  /** One byte of the codes. */
  byteAt(offset: number): number
  /** Throws if the codes can no longer be read. Every query begins with this. */
  checkOpen(): void
}

export function arraySource(codes: Uint8Array): Source {
  return {
    byteAt: (offset) => codes[offset],
    checkOpen() {
      // A buffer that was handed to a worker reads as zeros, which would say that nothing can be solved.
      if (!codes.length)
        throw new ShortlexError('BAD_TABLE', "the table's buffer was transferred: load it again")
    },
  }
}
