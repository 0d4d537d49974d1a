import type { EmbeddedTable } from '../../runtime/table/embedded.ts'
import type { Table } from '../../runtime/types.ts'

/** A table as a JavaScript literal, for `embeddedSolver`. */
export function tableLiteral(table: Table): string {
  const embedded: EmbeddedTable = { ...table, codes: Buffer.from(table.codes).toString('base64') }
  const fields = Object.entries(embedded).map(([key, value]) => `  ${key}: ${inertJson(value)},\n`)
  return `{\n${fields.join('')}}`
}

/** JSON in plain ASCII that cannot close a comment or a script element, or form a C trigraph. */
export function inertJson(value: unknown): string {
  const spell = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(value).replace(/[^ -~]|[<*?]/g, spell)
}
