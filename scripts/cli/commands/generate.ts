import { encodeTable } from '../../../generator/encode.ts'
import { tabulate } from '../../../generator/generate.ts'
import { type PuzzleDefinition, readDefinition } from '../../../generator/puzzle/definition.ts'
import type { Layout } from '../../../runtime/types.ts'
import { type Exit, parse, required, TEXT, wholeNumber, within } from '../command.ts'
import { DELIVERY_OPTIONS, deliver } from '../io/deliver.ts'
import { readWhole } from '../io/input.ts'
import { parseJson } from '../io/json.ts'
import { withProgress } from '../io/progress.ts'

const MAX_DEFINITION_MIB = 1

export async function run(args: string[]): Promise<Exit> {
  const options = { ...DELIVERY_OPTIONS, layout: TEXT, threads: TEXT }
  const { values, positionals } = parse(args, options, [1], 'one puzzle definition')
  const [path] = positionals
  const output = required('output', values.output)
  const threads = wholeNumber('threads', values.threads)
  const layout = values.layout as Layout | undefined

  const bytes = readWhole(path, MAX_DEFINITION_MIB)
  const puzzle = within(path, () => readDefinition(parseJson(bytes) as PuzzleDefinition))
  return deliver([output], { ...values, source: path }, async () => [
    encodeTable(await withProgress((onProgress) => tabulate(puzzle, { layout, threads, onProgress }))),
  ])
}
