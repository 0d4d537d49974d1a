import type { EmbeddedTable } from '../runtime/embedded.ts'
import type { Table } from '../runtime/types.ts'

/** A table as a JavaScript literal, for `embeddedSolver`. */
export function tableLiteral({ puzzle, layout, depthCounts, hardest, codes }: Table): string {
  const base64 = Buffer.from(codes.buffer, codes.byteOffset, codes.length).toString('base64')
  const embedded: EmbeddedTable = { puzzle, layout, depthCounts, hardest, codes: base64 }
  const fields = Object.entries(embedded).map(([key, value]) => `  ${key}: ${inertJson(value)},\n`)
  return `{\n${fields.join('')}}`
}

/** JSON in plain ASCII that cannot close a comment or a script element, or form a C trigraph. */
export function inertJson(value: unknown): string {
  const spell = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(value).replace(/[^ -~]|[<*?]/g, spell)
}
