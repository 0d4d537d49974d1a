import { translate } from '../../../generator/puzzle/import/import.ts'
import { printDefinition } from '../../../generator/puzzle/import/print.ts'
import { printable } from '../../../runtime/error.ts'
import { type Exit, FLAG, parse, required, TEXT, within } from '../command.ts'
import { DELIVERY_OPTIONS, deliver } from '../io/deliver.ts'
import { warn } from '../io/output.ts'
import { decodeText, MAX_IMPORT_MIB, readWhole } from '../io/whole.ts'

export async function run(args: string[]): Promise<Exit> {
  const options = { ...DELIVERY_OPTIONS, moves: TEXT, quarter: FLAG }
  const { values, positionals } = parse(args, options, [1], 'one .tws or KPuzzle file')
  const [path] = positionals
  const output = required('output', values.output)
  const moves = values.moves?.trim().split(/[\s,]+/)

  const bytes = readWhole(path, MAX_IMPORT_MIB)
  const { definition, rotations } = within(path, () =>
    translate(decodeText(bytes), { moves, quarter: values.quarter }),
  )
  const delivery = { ...values, source: path, whyKept: 'it exists, and may hold your edits' }
  const exit = await deliver([output], delivery, () => [[Buffer.from(printDefinition(definition))]])
  // A true move can pass for a rotation, as a reflection x does beside a turn.
  if (rotations.length && !values.check) {
    warn(
      `left out as rotations: ${printable(rotations.join(' '))}; to keep one, list every move after --moves\n`,
    )
  }
  return exit
}
