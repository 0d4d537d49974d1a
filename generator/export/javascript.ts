import type { ErrorCode } from '../../runtime/error.ts'
import { spaceNameOf } from '../../runtime/spaces/all.ts'
import type { Table } from '../../runtime/types.ts'
import { inertJson, tableLiteral } from './embed.ts'
import { readers, types } from './javascript.assets.ts'

export function javascriptModule(table: Table, name: string, maxDepth: number | undefined): string {
  return `${readers()[`${spaceNameOf(table)} ${table.layout}`]}
const ${name}Table = ${tableLiteral(table)};

export const { ShortlexError } = shortlex;
export default shortlex.open(${name}Table${maxDepth === undefined ? '' : `, ${maxDepth}`});
`
}

export function javascriptDeclarations({ puzzle }: Table, name: string): string {
  const codes: ErrorCode[] = ['BAD_STATE', 'BAD_MOVE', 'BAD_TABLE', 'TOO_FAR']
  // Only labels can look alike or name a blank, so numbered pieces serve every target.
  if (puzzle.solved) codes.push('BAD_TARGET')
  return `${types()}
export type MoveName = ${unionOf(puzzle.moves.map((move) => move.name))}

/** What bad input throws. */
export declare class ShortlexError extends Error {
  readonly code: ${unionOf(codes)}
  /** With TOO_FAR: the fewest moves that the answer can have. */
  readonly atLeast?: number
}

declare const ${name}Solver: Solver<MoveName>
export default ${name}Solver
`
}

function unionOf(texts: string[]): string {
  return texts.map(inertJson).join(' | ')
}
