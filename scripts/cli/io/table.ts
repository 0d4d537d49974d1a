import magicBoard from '../../../data/magic-board.linked.ts'
import { decodeBase64 } from '../../../runtime/table/base64.ts'
import { embeddedSolver } from '../../../runtime/table/embedded.ts'
import type { Solver } from '../../../runtime/types.ts'
import { within } from '../command.ts'
import { readWhole } from './input.ts'

/** The generator's limit of 1 GiB of codes, and room for the rest. */
const MAX_TABLE_MIB = 1025

/** The solver that `--table` names, or the Magic Board. */
export async function openSolver(path: string | undefined): Promise<Solver> {
  if (path === undefined) return embeddedSolver(magicBoard, decodeBase64)
  const { loadTable } = await import('../rest.ts')
  const bytes = readWhole(path, MAX_TABLE_MIB)
  return within(path, () => loadTable(bytes))
}
