// Inside the library a Hanoi state is a byte a disk, smallest first, with the pegs as 0, 1 and 2.
import { describe, ShortlexError } from '../error.ts'

export const PEG_NAMES = 'ABC'
export const MAX_DISKS = 1_000_000
const LOWER_CASE_BIT = 32
const LOWER_CASE_A = 97

/** Reads one letter a disk, in either case, with or without spaces or commas between them. */
export function parsePegs(input: string): Uint8Array {
  const text = typeof input === 'string' ? input.trim() : ''
  const refuse = (got: string) =>
    new ShortlexError('BAD_STATE', `got ${got}, expected A, B or C for each disk, on one line`)
  const pegs = new Uint8Array(Math.min(text.length, MAX_DISKS))
  let disks = 0
  for (let at = 0; at < text.length; at++) {
    const peg = (text.charCodeAt(at) | LOWER_CASE_BIT) - LOWER_CASE_A
    if (peg >>> 0 > 2) {
      if (text[at] === ' ' || /[\t\p{Zs},]/u.test(text[at])) continue
      throw refuse(`${describe(text[at])} for disk ${disks + 1} of ${describe(input)}`)
    }
    if (disks === MAX_DISKS)
      throw new ShortlexError('TOO_LARGE', `got too many disks, expected at most ${MAX_DISKS}`)
    pegs[disks++] = peg
  }
  if (!disks) throw refuse(describe(input))
  return disks < pegs.length ? pegs.subarray(0, disks) : pegs
}

export function formatPegs(pegs: Uint8Array): string {
  // Engines limit how many arguments a call takes, so a long state is spelt in slices.
  let text = ''
  for (let start = 0; start < pegs.length; start += 8192) {
    const letters = pegs.subarray(start, start + 8192).map((peg) => PEG_NAMES.charCodeAt(peg))
    text += Reflect.apply(String.fromCharCode, null, letters)
  }
  return text
}
