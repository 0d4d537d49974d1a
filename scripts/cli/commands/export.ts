import { type ExportOptions, exportTable } from '../../../generator/export/export.ts'
import { describe } from '../../../runtime/error.ts'
import {
  type Exit,
  FLAG,
  type Open,
  parse,
  QUERY_OPTIONS,
  required,
  TEXT,
  usage,
  wholeNumber,
} from '../command.ts'
import { DELIVERY_OPTIONS, deliver } from '../io/deliver.ts'
import { descriptorOf } from '../io/paths.ts'

export async function run(args: string[], open: Open): Promise<Exit> {
  const { values } = parse(args, {
    ...DELIVERY_OPTIONS,
    ...QUERY_OPTIONS,
    language: TEXT,
    name: TEXT,
    external: FLAG,
  })
  const language = required('language', values.language) as ExportOptions['language']
  const output = required('output', values.output)
  const hasDeclarations = language === 'js' && descriptorOf(output) === undefined
  const paths = hasDeclarations ? [output, declarationPath(output)] : [output]
  return deliver(paths, { ...values, source: values.table ?? values.puzzle }, async () => {
    const solver = await open(values)
    const { source, declarations = '' } = exportTable(solver, {
      language,
      name: values.name,
      maxDepth: wholeNumber('max-depth', values['max-depth']),
      external: values.external,
    })
    return [[Buffer.from(source)], [Buffer.from(declarations)]]
  })
}

/** Where TypeScript looks: a.d.ts for a.js, and a.d.mts for a.mjs. */
function declarationPath(output: string): string {
  const path = output.replace(/\.(m?)js$/, '.d.$1ts')
  if (path === output)
    throw usage(`got --output ${describe(output)}, expected a name that ends in .js or .mjs`)
  return path
}
