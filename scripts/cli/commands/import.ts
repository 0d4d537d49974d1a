import { foreignFormat, importPuzzle } from '../../../generator/puzzle/import/import.ts'
import { printDefinition } from '../../../generator/puzzle/import/print.ts'
import { type Exit, FLAG, parse, required, TEXT, within } from '../command.ts'
import { DELIVERY_OPTIONS, deliver } from '../io/deliver.ts'
import { parseJson } from '../io/json.ts'
import { decodeText, MAX_TEXT_MIB, readWhole } from '../io/whole.ts'

export async function run(args: string[]): Promise<Exit> {
  const options = { ...DELIVERY_OPTIONS, moves: TEXT, quarter: FLAG }
  const { values, positionals } = parse(args, options, [1], 'one .tws or KPuzzle file')
  const [path] = positionals
  const output = required('output', values.output)
  const moves = values.moves?.trim().split(/[\s,]+/)

  const bytes = readWhole(path, MAX_TEXT_MIB)
  const definition = within(path, () => {
    const text = decodeText(bytes)
    // For its faults alone: the library's JSON.parse lets the last of two equal keys win.
    if (foreignFormat(text) === 'KPuzzle') parseJson(text)
    return importPuzzle(text, { moves, quarter: values.quarter })
  })
  return deliver([output], { ...values, source: path }, () => [[Buffer.from(printDefinition(definition))]])
}
