import { ALL_FIRST_MOVES, decodeBase81, FIRST_CHARACTER } from '../../runtime/table/base81.ts'
import type { EmbeddedTable } from '../../runtime/table/embedded.ts'
import type { Table } from '../../runtime/types.ts'

/** A table as a JavaScript literal, for `embeddedSolver`. */
export function tableLiteral(table: Table, encode = encodeBase64): string {
  const { puzzle, layout, depthCounts, hardest } = table
  const embedded: EmbeddedTable = { puzzle, layout, depthCounts, hardest, codes: encode(table.codes) }
  const fields = Object.entries(embedded).map(([key, value]) => `  ${key}: ${inertJson(value)},\n`)
  return `{\n${fields.join('')}}`
}

/** JSON in plain ASCII that cannot close a comment or a script element, or form a C trigraph. */
export function inertJson(value: unknown): string {
  const spell = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(value).replace(/[^ -~]|[<*?]/g, spell)
}

function encodeBase64(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString('base64')
}

/** Refuses what runtime/base81.ts cannot read back. */
export function encodeBase81(codes: Uint8Array): string {
  const digitsOf = (byte: number) => parseInt((byte - ALL_FIRST_MOVES).toString(4), 3)
  const text = String.fromCharCode(
    ...codes.map((byte, at) => FIRST_CHARACTER + digitsOf(at ? byte : byte + 1)),
  )
  if (decodeBase81(text).join() !== codes.join())
    throw new Error('base 81 needs three moves that reach all states')
  return text
}
