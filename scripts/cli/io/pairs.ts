// Reads the judges' input for a board: states between white space, taken two at a time.
import type { Engine } from '../../../runtime/engine.ts'
import type { Look } from '../../../runtime/text/alphabet.ts'
import { LINE_END, skipSeparators } from '../../../runtime/text/words.ts'
import { within } from '../command.ts'
import { fault } from '../fault.ts'
import { stream } from './input.ts'

const BUFFER_BYTES = 1 << 16
/** No state is wider, so in a line too long for the buffer all that start earlier are complete. */
const MAX_STATE_WIDTH = 4096

export function readPairs(
  path: string | undefined,
  { space, notation }: Engine,
  targetsOnly: boolean,
  answer: (from: Look, to: Look) => void,
): void {
  const buffer = Buffer.alloc(BUFFER_BYTES)
  const [from, to] = [space.alphabet.solved.slice(), space.alphabet.solved.slice()]
  let line = 1
  let startLine = 0

  stream(path, buffer, (end) => {
    const text = buffer.toString('utf8', 0, end)
    const complete =
      Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r'), text.length - MAX_STATE_WIDTH) + 1
    let at = skipSeparators(text, 0)
    for (; at < complete; at = skipSeparators(text, at)) {
      if (LINE_END.test(text[at])) {
        at += text.startsWith('\r\n', at) ? 2 : 1
        line++
        continue
      }
      const state = startLine || targetsOnly ? to : from
      at = within(line, () => notation.scan(text, at, state))
      startLine = state === from ? line : 0
      if (state === to) answer(from, to)
    }
    return Buffer.byteLength(text.slice(0, at))
  })
  if (startLine)
    throw fault(`line ${startLine}: got a start and then the end of the input, expected a target`)
}
