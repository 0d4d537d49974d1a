// A puzzle in a module. This is the one place that runs a user's file, and only a PUZZLE argument leads here.
import { pathToFileURL } from 'node:url'
import type { PuzzleDefinition } from '../../../generator/puzzle/definition.ts'
import type { PuzzleRules } from '../../../generator/rules/rules.ts'
import { describe } from '../../../runtime/error.ts'
import { fault } from '../fault.ts'

export function isModule(path: string): boolean {
  return /\.[cm]?[jt]s$/i.test(path)
}

export async function importDefault(path: string): Promise<PuzzleDefinition | PuzzleRules> {
  // With nothing left to wait for, Node would end in silence, and with success.
  const stalled = new Promise((_, reject) =>
    process.once('beforeExit', () => reject('an await that never ends')),
  )
  const module = await Promise.race([import(pathToFileURL(path).href), stalled]).catch((error) => {
    throw fault(`${path}: cannot run it: got ${error instanceof Error ? error : describe(error)}`)
  })
  // A file that exports nothing may pass for CommonJS, and give an empty object.
  if (Object.keys(module.default ?? {}).length) return module.default
  throw fault(
    `${path}: got no default export with keys, expected "export default { starts, next, isSolved }"`,
  )
}
