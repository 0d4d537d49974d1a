import { tooLarge } from '../runtime/error.ts'
import { inUnits } from './numbers.ts'

/** For every buffer that grows with a table, so that a process with too little memory is told so. */
export function reserve(bytes: number, isShared = false): ArrayBufferLike {
  try {
    return isShared ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes)
  } catch {
    throw tooLarge(
      `not enough memory for another ${inUnits(bytes)}: raise this process's limit, or use a larger machine`,
    )
  }
}
