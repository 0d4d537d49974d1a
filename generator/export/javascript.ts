import type { ErrorCode } from '../../runtime/error.ts'
import { spaceNameOf } from '../../runtime/spaces/all.ts'
import type { Table } from '../../runtime/types.ts'
import { inertJson, tableLiteral } from './embed.ts'
import { goalsScript, readers, types } from './javascript.assets.ts'

export function javascriptModule(table: Table, name: string, maxDepth: number | undefined): string {
  const more = table.goals ? [maxDepth, 'shortlexGoals.withGoals'] : maxDepth === undefined ? [] : [maxDepth]
  return `${readers()[`${spaceNameOf(table)} ${table.layout}`]}${table.goals ? goalsScript() : ''}
const ${name}Table = ${tableLiteral(table)};

export const { ShortlexError } = shortlex;
export default shortlex.open(${name}Table${more.map((argument) => `, ${argument}`).join('')});
`
}

export function javascriptDeclarations(
  { puzzle, goals, near }: Table,
  name: string,
  maxDepth: number | undefined,
): string {
  const codes: ErrorCode[] = ['BAD_STATE', 'BAD_MOVE', 'BAD_TABLE']
  if (near || maxDepth !== undefined) codes.push('TOO_FAR')
  // Only labels can look alike or name a blank, so numbered pieces without goals serve every target.
  if (puzzle.solved || puzzle.goals || goals) codes.push('BAD_TARGET')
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
