// Reads the judge's input for Hanoi: a number of disks, then a state, any number of times.

import { describe } from '../../../runtime/error.ts'
import { MAX_DISKS, parsePegs } from '../../../runtime/hanoi/pegs.ts'
import { CR, LF } from '../../../runtime/text/ascii.ts'
import { LINE_END } from '../../../runtime/text/words.ts'
import { within } from '../command.ts'
import { fault } from '../fault.ts'
import { refuseCtrlZ, stream } from './input.ts'

/** Room for the most disks, with generous spaces between them. */
const MAX_LINE_MIB = 8
const LINE_BREAK = new RegExp(`\r\n|${LINE_END.source}`)
/** A word that begins with a digit, or all from a letter up to the next such word. */
const NUMBER_OR_STATE = /\d[^\s,]*|[^\s,]\D*(?:(?<![\s,])\d.*)?/g

export function readTimus(path: string | undefined, answer: (state: string) => void): void {
  const bytes = Buffer.allocUnsafeSlow(MAX_LINE_MIB * 2 ** 20 + 2)
  let line = 1
  let isFirstCase = true
  let awaited: { disks: number; line: number } | undefined

  function takeNumber(word: string): void {
    const disks = /^\d+$/.test(word) ? Number(word) : 0
    if (disks < 1 || disks > MAX_DISKS) {
      throw fault(`got ${describe(word.trim())}, expected a number of disks from 1 to ${MAX_DISKS}`)
    }
    awaited = { disks, line }
  }

  function takeState(state: string, stated: number): void {
    if (isFirstCase && /^\d+$/.test(state)) {
      throw fault(
        `got ${stated} and then ${describe(state)}, expected a state of A, B and C: if ${stated} is a count of cases, remove it`,
      )
    }
    isFirstCase = false
    const disks = parsePegs(state).length
    if (disks !== stated) {
      throw fault(`got ${disks} disks in ${describe(state.trim())}, expected the ${stated} stated before it`)
    }
    awaited = undefined
    answer(state)
  }

  function takeLine(text: string): void {
    for (let match = NUMBER_OR_STATE.exec(text); match; match = NUMBER_OR_STATE.exec(text)) {
      refuseCtrlZ(match[0])
      if (awaited) takeState(match[0], awaited.disks)
      else takeNumber(match[0])
    }
  }

  stream(path, bytes, (end) => {
    const data = bytes.subarray(0, end)
    const complete = Math.max(data.lastIndexOf(LF), data.lastIndexOf(CR)) + 1
    if (end - complete > MAX_LINE_MIB * 2 ** 20) {
      throw fault(`line ${line}: got a line of over ${MAX_LINE_MIB} MiB, expected at most ${MAX_DISKS} disks`)
    }
    for (const text of data.toString('utf8', 0, complete).split(LINE_BREAK).slice(0, -1)) {
      within(line, () => takeLine(text))
      line++
    }
    return complete
  })
  if (awaited) {
    throw fault(`line ${awaited.line}: got ${awaited.disks} and then the end of the input, expected a state`)
  }
}
