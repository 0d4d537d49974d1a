// Most labels are one character. A state of those is read and checked in one pass, which adds up weights.
// Each colour weighs one more than all pieces of the earlier colours together. As with coins, the fewest
// that make the solved state's sum are then its own pieces, and any other character weighs nothing.
import type { Look, PlainReader } from './alphabet.ts'

/** `solvedText` must have a character for each point. There is no reader for too many colours, or beyond ASCII. */
export function createPlainReader(solvedText: string, solved: Look): PlainReader | undefined {
  const { length } = solved
  const colours = new Uint8Array(128)
  const weights = new Int32Array(128)
  let total = 0
  for (const char of [...solvedText].sort()) {
    const code = char.charCodeAt(0)
    if (code >= 128 || total >= 2 ** 30) return undefined
    colours[code] = solved[solvedText.indexOf(char)]
    weights[code] ||= total + 1
    total += weights[code]
  }
  const solvedSum = total

  return (text, start, into) => {
    let sum = 0
    for (let at = 0; at < length; at++) {
      const code = text.charCodeAt(start + at)
      into[at] = colours[code]
      sum += weights[code]
    }
    return sum === solvedSum
  }
}
