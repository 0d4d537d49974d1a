import magicBoard from '../../../data/magic-board.linked.ts'
import { cantorSpace } from '../../../runtime/spaces/cantor.ts'
import { embeddedSolver } from '../../../runtime/table/embedded.ts'
import type { Solver } from '../../../runtime/types.ts'
import { within } from '../command.ts'
import { readWhole } from './input.ts'

/** The format's limit on codes, and room for the rest. */
const MAX_TABLE_MIB = 2048

/** The solver that `--table` names, or the Magic Board. */
export async function openSolver(path: string | undefined): Promise<Solver> {
  if (path === undefined) return embeddedSolver(magicBoard, cantorSpace)
  const { loadTable } = await import('../rest.ts')
  const bytes = readWhole(path, MAX_TABLE_MIB)
  return within(path, () => loadTable(bytes))
}
