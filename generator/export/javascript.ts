import { readFileSync } from 'node:fs'
import type { Table } from '../../runtime/types.ts'
import { tableLiteral } from './embed.ts'

/** The build leaves runtime/'s reader, minified, and its types beside the generator. */
function built(file: string): string {
  return readFileSync(new URL(file, import.meta.url), 'utf8')
}

export function javascriptModule(table: Table, name: string): string {
  return `${built('./standalone.js')}
const ${name}Table = ${tableLiteral(table)};

export const { ShortlexError } = shortlex;
export default shortlex.embeddedSolver(${name}Table, shortlex.decodeBase64);
`
}

export function javascriptDeclarations(name: string): string {
  return `${built('./types/runtime/types.d.ts')}
/** What bad input throws. */
export declare class ShortlexError extends Error {
    readonly code: 'BAD_STATE' | 'BAD_MOVE' | 'BAD_TABLE';
}
declare const ${name}Solver: Solver;
export default ${name}Solver;
`
}
