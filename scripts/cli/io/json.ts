import { isUtf8 } from 'node:buffer'
import { printParseErrorCode, visit } from 'jsonc-parser'
import { describe } from '../../../runtime/error.ts'
import { refuseUtf16 } from './input.ts'

/** JSON.parse alone would name no line for a fault, and would let the last of two equal keys win. */
export function parseJson(bytes: Buffer): unknown {
  refuseUtf16(bytes)
  if (!isUtf8(bytes))
    throw new Error('got bytes that are not UTF-8 text, expected a JSON definition saved as UTF-8')
  const text = new TextDecoder().decode(bytes)
  const keysOfOpenObjects: Set<string>[] = []
  visit(
    text,
    {
      onObjectBegin: () => void keysOfOpenObjects.unshift(new Set()),
      onObjectEnd: () => void keysOfOpenObjects.shift(),
      onObjectProperty(key, _offset, _length, line) {
        const [keys] = keysOfOpenObjects
        if (keys.has(key))
          throw new Error(`line ${line + 1}: got ${describe(key)} twice, expected each key once`)
        keys.add(key)
      },
      onError(code, offset, length, line) {
        const cause = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase()
        const found = length ? describe(text.slice(offset, offset + length)) : 'the end of the file'
        throw new Error(`line ${line + 1}: broken JSON: ${cause} at ${found}`)
      },
    },
    { disallowComments: true },
  )
  return JSON.parse(text)
}
