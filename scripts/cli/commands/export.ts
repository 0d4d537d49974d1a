import { existsSync, readFileSync } from 'node:fs'
import { type ExportOptions, exportTable, MADE_BY } from '../../../generator/export/export.ts'
import { describe } from '../../../runtime/error.ts'
import { type Exit, FLAG, parse, required, TEXT, usage } from '../command.ts'
import { fault } from '../fault.ts'
import { checkWritable, compare, type Files, writeAtomically } from '../io/deliver.ts'
import { openSolver } from '../io/table.ts'

export async function run(args: string[]): Promise<Exit> {
  const { values } = parse(args, { language: TEXT, output: TEXT, name: TEXT, table: TEXT, check: FLAG })
  const language = required('language', values.language) as ExportOptions['language']
  const output = required('output', values.output)
  const { source, declarations } = exportTable(await openSolver(values.table), {
    language,
    name: values.name,
  })
  const files: Files = [[output, [Buffer.from(source)]]]
  if (declarations) files.push([declarationPath(output), [Buffer.from(declarations)]])
  if (values.check) return compare(files)
  for (const [path] of files) checkWritable(path, values.table)
  if (declarations) refuseForeign(declarationPath(output))
  return writeAtomically(files)
}

/** The user never named the declaration file, so only one that an export wrote may be replaced. */
function refuseForeign(path: string): void {
  if (existsSync(path) && !readFileSync(path).includes(MADE_BY)) {
    throw fault(`cannot write ${path}: it is not from an export; move it, or choose another --output`)
  }
}

/** Where TypeScript looks: a.d.ts for a.js, and a.d.mts for a.mjs. */
function declarationPath(output: string): string {
  const path = output.replace(/\.(m?)js$/, '.d.$1ts')
  if (path === output)
    throw usage(`got --output ${describe(output)}, expected a name that ends in .js or .mjs`)
  return path
}
