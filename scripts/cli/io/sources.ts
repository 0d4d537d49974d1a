// The two things that a solver comes from: a table file, and a puzzle's definition or name.
// Each tells where a file of another kind belongs.

import { checkPuzzle } from '../../../generator/generate.ts'
import type { PuzzleDefinition } from '../../../generator/puzzle/definition.ts'
import { foreignFormat } from '../../../generator/puzzle/import/import.ts'
import { parseDefinition } from '../../../generator/puzzle/json.ts'
import type { PuzzleRules } from '../../../generator/rules/rules.ts'
import { startsAsTable } from '../../../runtime/table/decode.ts'
import { MAX_CODE_BYTES } from '../../../runtime/table/format.ts'
import { type LoadOptions, loadTable } from '../../../runtime/table/load.ts'
import type { Puzzle, Solver } from '../../../runtime/types.ts'
import { within } from '../command.ts'
import { fault } from '../fault.ts'
import { importDefault, isModule } from './module.ts'
import { statIfAny } from './paths.ts'
import { shippedPuzzles } from './shipped.ts'
import { attempt } from './system.ts'
import { decodeText, MAX_DEFINITION_MIB, readWhole } from './whole.ts'

/** The most codes, and room for the rest. */
const MAX_TABLE_MIB = MAX_CODE_BYTES / 2 ** 20 + 2

/** For what cannot be opened in place, such as a pipe. */
export function readTable(path: string, options: LoadOptions): Solver {
  if (shippedAs(path)) throw fault(`got --table ${path}, expected a table file: use --puzzle ${path}`)
  const bytes = readWhole(path, MAX_TABLE_MIB)
  return within(path, () => {
    if (!startsAsTable(bytes)) {
      if (isModule(path)) throw fault('got a module, expected a table: rules go after --puzzle')
      const head = bytes.toString('utf8', 0, 1 << 16)
      refuseForeign(head, path)
      if (/^\s*\{/.test(head)) throw fault('got JSON, expected a table: a definition goes after --puzzle')
    }
    return loadTable(bytes, options)
  })
}

/** `source` is the path of a definition or a module, or the name of a shipped puzzle. */
export async function readPuzzle(source: string): Promise<Puzzle | PuzzleRules> {
  const shipped = shippedAs(source)
  if (shipped) return checkPuzzle(shipped)
  if (/^[\w-]+$/.test(source) && !isReadable(source)) {
    const names = shippedPuzzles().map(([name]) => name)
    throw fault(`${source}: no such file or puzzle, expected a definition or one of ${names.join(', ')}`)
  }
  const bytes = readWhole(source, MAX_DEFINITION_MIB)
  if (isModule(source) && !startsAsTable(bytes)) {
    const puzzle = await importDefault(source)
    return within(source, () => checkPuzzle(puzzle))
  }
  return within(source, () => {
    if (startsAsTable(bytes)) throw fault('got a table, expected a definition: a table goes after --table')
    const text = decodeText(bytes)
    refuseForeign(text, source)
    return checkPuzzle(parseDefinition(text))
  })
}

/** A file of the same name comes first. */
function shippedAs(source: string): PuzzleDefinition | PuzzleRules | undefined {
  const definition = new Map(shippedPuzzles()).get(source)
  return definition && !isReadable(source) ? definition : undefined
}

function isReadable(path: string): boolean {
  return attempt(`read ${path}`, () => statIfAny(path))?.isDirectory() === false
}

function refuseForeign(text: string, path: string): void {
  const format = foreignFormat(text)
  if (!format) return
  throw fault(
    `got a ${format} file: make a definition of it with "shortlex import ${path} --output PUZZLE.json"`,
  )
}
