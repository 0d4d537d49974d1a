import type { EmbeddedTable } from '../../runtime/table/embedded.ts'
import type { Table } from '../../runtime/types.ts'

const SLICE_BYTES = 8192

/** A table as a JavaScript literal, for `embeddedSolver`. Bytes besides the codes need the script for goals. */
export function tableLiteral(table: Table): string {
  const embedded: EmbeddedTable = { ...table, codes: encodeBase64(table.codes) }
  // The list of deep states is short, and so spares a module that script.
  const spell = (value: unknown) => (value === table.deep ? `new Uint8Array([${value}])` : literalOf(value))
  const fields = Object.entries(embedded).map(([key, value]) => `  ${key}: ${spell(value)},\n`)
  return `{\n${fields.join('')}}`
}

function literalOf(value: unknown): string {
  if (value instanceof Uint8Array) return `shortlexGoals.decodeBase64("${encodeBase64(value)}")`
  if (typeof value !== 'object' || Array.isArray(value)) return inertJson(value)
  const fields = Object.entries(value as object).map(([key, field]) => `"${key}":${literalOf(field)}`)
  return `{${fields}}`
}

/** JSON in plain ASCII that cannot close a comment or a script element, or form a C trigraph. */
export function inertJson(value: unknown): string {
  const spell = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(value).replace(/[^ -~]|[<*]|\?(?=\?)/g, spell)
}

/** Engines limit how many arguments a call takes, so the bytes become text in slices. */
function encodeBase64(bytes: Uint8Array): string {
  let text = ''
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    text += String.fromCharCode(...bytes.subarray(start, start + SLICE_BYTES))
  }
  return btoa(text)
}
