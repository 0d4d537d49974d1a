// Inside the library a Hanoi state is a byte a disk, smallest first, with the pegs as 0, 1 and 2.
import { describe, ShortlexError } from './error.ts'

export const PEG_NAMES = 'ABC'
export const MAX_DISKS = 1_000_000
const LOWER_CASE_BIT = 32
const LOWER_CASE_A = 97

/** Reads one letter a disk, in either case, with or without spaces or commas between them. */
export function parsePegs(input: string): Uint8Array {
  const letters = typeof input === 'string' ? input.trim().replace(/[\t\p{Zs},]+/gu, '') : ''
  const refuse = (got: string) =>
    new ShortlexError('BAD_STATE', `got ${got}, expected A, B or C for each disk, on one line`)
  if (!letters) throw refuse(describe(input))
  if (letters.length > MAX_DISKS) {
    throw new ShortlexError('TOO_LARGE', `got ${letters.length} disks, expected at most ${MAX_DISKS}`)
  }
  const pegs = new Uint8Array(letters.length)
  for (let disk = 0; disk < pegs.length; disk++) {
    const peg = (letters.charCodeAt(disk) | LOWER_CASE_BIT) - LOWER_CASE_A
    if (peg >>> 0 > 2) throw refuse(`${describe(letters[disk])} for disk ${disk + 1} of ${describe(input)}`)
    pegs[disk] = peg
  }
  return pegs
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
