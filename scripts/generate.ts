// Writes the Magic Board's tables into data/, or with --check proves that they are fresh.
import { argv, fs } from 'zx'
import { tableLiteral } from '../generator/export/embed.ts'
import { generateTable } from '../generator/generate.ts'
import { loadTable } from '../runtime/table/load.ts'
import { deliver } from './cli/io/deliver.ts'

const DEFINITION = 'data/puzzles/magic-board.json'

const files = new Map<string, Uint8Array[]>()
for (const layout of ['linked', 'packed'] as const) {
  const bytes = await generateTable(await fs.readJson(DEFINITION), { layout })
  const module = `// Made by "npm run generate" from ${DEFINITION}. Do not edit.
import type { EmbeddedTable } from '../runtime/table/embedded.ts'

const table: EmbeddedTable = ${tableLiteral(loadTable(bytes).table)}

export default table
`
  files.set(`data/magic-board.${layout}.msgpack`, [bytes])
  files.set(`data/magic-board.${layout}.ts`, [Buffer.from(module)])
}
process.exitCode = await deliver([...files.keys()], { check: argv.check, force: true }, () => [
  ...files.values(),
])
