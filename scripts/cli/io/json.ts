import { printParseErrorCode, visit } from 'jsonc-parser'
import { describe } from '../../../runtime/error.ts'
import { fault } from '../fault.ts'

/** The parser recurses, and no definition comes near this. */
const MAX_NESTING = 64

/** JSON.parse alone would name no line for a fault, and would let the last of two equal keys win. */
export function parseJson(text: string): unknown {
  /** The keys so far of each open object or array, innermost first. */
  const open: Set<string>[] = []
  const onBegin = (_offset: number, _length: number, line: number) => {
    if (open.unshift(new Set()) > MAX_NESTING)
      throw fault(`line ${line + 1}: got brackets nested over ${MAX_NESTING} deep, expected at most that`)
  }
  const onEnd = () => void open.shift()
  let separatorLine = 0
  visit(
    text,
    {
      onObjectBegin: onBegin,
      onArrayBegin: onBegin,
      onObjectEnd: onEnd,
      onArrayEnd: onEnd,
      onSeparator(_character, _offset, _length, line) {
        separatorLine = line
      },
      onObjectProperty(key, _offset, _length, line) {
        const [keys] = open
        if (keys.has(key)) throw fault(`line ${line + 1}: got ${describe(key)} twice, expected each key once`)
        keys.add(key)
      },
      onError(code, offset, length, line) {
        const token = text.slice(offset, offset + length)
        if ((token === '}' || token === ']') && text.slice(0, offset).trimEnd().endsWith(','))
          throw fault(`line ${separatorLine + 1}: broken JSON: a trailing comma before "${token}": remove it`)
        const cause = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase()
        const found = length ? describe(token) : 'the end of the file'
        throw fault(`line ${line + 1}: broken JSON: ${cause} at ${found}`)
      },
    },
    { disallowComments: true },
  )
  return JSON.parse(text)
}
