import { printParseErrorCode, visit } from 'jsonc-parser'
import { badArgument } from '../../runtime/arguments.ts'
import { describe } from '../../runtime/error.ts'
import type { PuzzleDefinition } from './definition.ts'
import { badDefinition } from './fault.ts'
import { linesOf } from './lines.ts'

/** The parser recurses, and no definition comes near this. */
const MAX_NESTING = 64

/** Reads the text of a definition's file. What the definition says is left for `generateTable` to check. */
export function parseDefinition(text: string): PuzzleDefinition {
  if (typeof text !== 'string') throw badArgument(`got ${describe(text)}, expected the text of a file`)
  if (!text.trim()) throw badDefinition('got no text, expected JSON such as { "moves": { "A": "2134" } }')
  return parseJson(text) as PuzzleDefinition
}

export function parseJson(text: string): unknown {
  const json = linesOf(text.replace(/^\uFEFF/, '')).join('\n')
  checkSyntax(json)
  return JSON.parse(json)
}

/** JSON.parse alone would name no line for a fault, and would let the last of two equal keys win. */
function checkSyntax(text: string): void {
  const fault = (line: number, message: string) => badDefinition(`line ${line + 1}: ${message}`)
  /** The keys so far of each open object or array, innermost first. */
  const open: Set<string>[] = []
  const onBegin = (_offset: number, _length: number, line: number) => {
    if (open.unshift(new Set()) > MAX_NESTING)
      throw fault(line, `got brackets nested over ${MAX_NESTING} deep, expected at most that`)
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
        if (keys.has(key)) throw fault(line, `got ${describe(key)} twice, expected each key once`)
        keys.add(key)
      },
      onError(code, offset, length, line) {
        const token = text.slice(offset, offset + length)
        if ((token === '}' || token === ']') && text.slice(0, offset).trimEnd().endsWith(','))
          throw fault(separatorLine, `broken JSON: a trailing comma before "${token}": remove it`)
        const cause = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase()
        throw fault(line, `broken JSON: ${cause} at ${length ? describe(token) : 'the end of the file'}`)
      },
    },
    { disallowComments: true },
  )
}
