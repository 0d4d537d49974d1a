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

export function joined(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(reserve(parts.reduce((length, part) => length + part.length, 0)))
  let at = 0
  for (const part of parts) {
    whole.set(part, at)
    at += part.length
  }
  return whole
}
