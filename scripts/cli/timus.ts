// Reads the judge's input for Hanoi: a number of disks, then a state, any number of times.

import { CR, LF } from '../../runtime/ascii.ts'
import { describe } from '../../runtime/error.ts'
import { MAX_DISKS, parsePegs } from '../../runtime/pegs.ts'
import { LINE_END } from '../../runtime/state.ts'
import { within } from './command.ts'
import { stream } from './input.ts'

/** Room for the most disks, with generous spaces between them. */
const MAX_LINE_MIB = 8
const LINE_BREAK = new RegExp(`\r\n|${LINE_END.source}`)
const LONE_NUMBER = /(?<![^\s,])(\d+)(?![^\s,])/

export function readCases(path: string | undefined, answer: (state: string) => void): void {
  const bytes = Buffer.allocUnsafeSlow(MAX_LINE_MIB * 2 ** 20 + 2)
  let line = 1
  let awaited: { disks: number; line: number } | undefined

  /** Takes a number, or what stands between numbers. Returns the state that completes a case. */
  function take(part: string): string | undefined {
    if (!/[^\s,]/.test(part)) return undefined
    if (!awaited) {
      const disks = /^\d+$/.test(part) ? Number(part) : 0
      if (disks < 1 || disks > MAX_DISKS) {
        throw new Error(`got ${describe(part.trim())}, expected a number of disks from 1 to ${MAX_DISKS}`)
      }
      awaited = { disks, line }
      return undefined
    }
    const disks = parsePegs(part).length
    if (disks !== awaited.disks) {
      throw new Error(
        `got ${disks} disks in ${describe(part.trim())}, expected the ${awaited.disks} stated before it`,
      )
    }
    awaited = undefined
    return part
  }

  stream(path, bytes, (end) => {
    const data = bytes.subarray(0, end)
    const complete = Math.max(data.lastIndexOf(LF), data.lastIndexOf(CR)) + 1
    if (end - complete > MAX_LINE_MIB * 2 ** 20) {
      throw new Error(
        `line ${line}: got a line of over ${MAX_LINE_MIB} MiB, expected at most ${MAX_DISKS} disks`,
      )
    }
    for (const text of data.toString('utf8', 0, complete).split(LINE_BREAK).slice(0, -1)) {
      for (const part of text.split(LONE_NUMBER)) {
        const state = within(line, () => take(part))
        if (state) answer(state)
      }
      line++
    }
    return complete
  })
  if (awaited) {
    throw new Error(
      `line ${awaited.line}: got ${awaited.disks} and then the end of the input, expected a state`,
    )
  }
}
