import { parseDefinition } from 'shortlex/generator'
import { expect, test } from 'vitest'
import { definitionOf, failure, read } from './helpers.ts'

const TEXT = `${read('data/puzzles/pocket-cube.json')}`

test.each([
  ['as it is', TEXT],
  ['with a byte-order mark', `\uFEFF${TEXT}`],
  ['with CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['with CR', TEXT.replaceAll('\n', '\r')],
])('a definition is read %s', (_, text) => {
  expect(parseDefinition(text)).toEqual(definitionOf('pocket-cube'))
})

test.each([
  ['', /^got no text/],
  ['\uFEFF \n', /^got no text/],
  ['{"moves": {"A": "213",\r\n"\\u0041": "132"}}', /^line 2: got "A" twice/],
  ['{"moves": {\r"A": "21",\r}}', /^line 2: broken JSON: a trailing comma/],
  ['{"moves":\n\n', /^line 3: broken JSON: .* the end of the file/],
  ['{\n“moves”: {}}', /^line 2: broken JSON: invalid symbol at "“moves”"/],
  ['{\u00a0"moves": {}}', /^line 1: broken JSON/],
  ['{"name": "a\tb"}', /^line 1: broken JSON/],
  ['{\n"name": "Andr\ufffd"}', /^line 2: got bytes that are not UTF-8/],
  ['{}\n\x1a', /^line 2: got Ctrl-Z/],
  ['['.repeat(100_000), /^line 1: got brackets nested over 64 deep/],
])('faulty JSON is refused: case %#', (text, message) => {
  expect(() => parseDefinition(text)).toThrow(failure('BAD_DEFINITION', message))
})

test('bytes are not text', () => {
  expect(() => parseDefinition(Buffer.from(TEXT))).toThrow(failure('BAD_ARGUMENT', /the text of a file/))
})
