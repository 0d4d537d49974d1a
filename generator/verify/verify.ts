// The proof is a second search, one state at a time, that checks each code as it reaches its state.
// With the generator it shares the space and its dictionary, Schreier–Sims, and the fact that a move carries
// a block onto a block (landings.ts). It shares no step of any kernel's search.
import { checkOptions } from '../../runtime/arguments.ts'
import { WHOLE_LAYOUTS } from '../../runtime/layouts/all.ts'
import { anySpace } from '../../runtime/spaces/all.ts'
import type { Table } from '../../runtime/types.ts'
import { hasInverses } from '../inverses.ts'
import { blockStatesOf } from '../landings.ts'
import { reserve } from '../memory.ts'
import { proveNear } from '../near/prove.ts'
import { compareNames } from '../puzzle/names.ts'
import { allocate, countWorkers, withCrew } from '../search/crew.ts'
import type { Method } from '../search/kernel.ts'
import type { Progress } from '../search/search.ts'
import { type TableSource, tableOf } from '../source.ts'
import { byBlock } from './by-block.ts'
import { byState } from './by-state.ts'
import { checkDepths, type OnDepth } from './depths.ts'
import { Disproof } from './disproof.ts'
import type { Codes, Follower } from './follower.ts'
import { checkListing } from './listing.ts'
import { checkChain } from './numbering.ts'

/** For a `near` table, these tell of what it holds: the states that were checked, some more than once, and their greatest depth. */
export type Proof = { ok: true; states: number; diameter: number } | { ok: false; problem: string }

export interface VerifyOptions {
  onProgress?: ((progress: Progress) => void) | undefined
}

/** Proves every code of a table right, or names the first fault. A damaged file throws. */
export function verifyTable(source: TableSource, options: VerifyOptions = {}): Proof {
  const table = tableOf(source)
  return prove(table, reporter(table, options))
}

/** The same, with a thread for each core where that repays a copy of the codes for them to share. */
export async function verifyOnThreads(source: TableSource, options: VerifyOptions): Promise<Proof> {
  const table = tableOf(source)
  const onDepth = reporter(table, options)
  if (table.near) return prove(table, onDepth)
  const method = followerFor(table)
  if (!countWorkers(method.measure(table).nanoseconds)) return prove(table, onDepth)
  const codes = new Uint8Array(reserve(table.codes.length, true))
  codes.set(table.codes)
  try {
    checkOutline(table)
    await withCrew(method, { ...table, codes }, {}, async ({ kernel, memory, share }) => {
      const proof = checkDepths(table, kernel, memory, onDepth)
      for (let step = proof.next(); !step.done; )
        step = proof.next(await share(step.value.task, step.value.depth))
    })
    return provenOf(table)
  } catch (error) {
    // Which fault the threads meet first is chance, so one thread names it. A worker's error keeps only its name.
    if ((error as Error).name === 'Disproof') return prove(table, onDepth)
    throw error
  }
}

export function prove(table: Table, onDepth: OnDepth): Proof {
  try {
    checkOutline(table)
    if (table.near)
      return { ok: true, ...proveNear(table, (depth, states) => onDepth(depth, states, new Int32Array())) }
    const method = followerFor(table)
    const memory = allocate(method.measure(table).lengths, false)
    const follower = method.createKernel(table, memory)
    const proof = checkDepths(table, follower, memory, onDepth)
    for (let step = proof.next(); !step.done; ) {
      let found = 0
      for (let chunk = 0; chunk < follower.chunks; chunk++)
        found += follower.tasks[step.value.task](chunk, step.value.depth)
      step = proof.next(found)
    }
    return provenOf(table)
  } catch (error) {
    if (error instanceof Disproof) return { ok: false, problem: error.message }
    throw error
  }
}

function reporter({ depthCounts, near }: Table, options: VerifyOptions): OnDepth {
  const { onProgress } = checkOptions(options, { onProgress: 'function' })
  return (depth, states) => depth < (near?.filters ?? depthCounts).length && onProgress?.({ depth, states })
}

function followerFor(table: Table): Method<Codes, string, Follower> {
  return blockStatesOf(table, anySpace(table)) > 1 ? byBlock : byState
}

function provenOf({ depthCounts }: Table): Proof {
  return {
    ok: true,
    states: depthCounts.reduce((sum, count) => sum + count),
    diameter: depthCounts.length - 1,
  }
}

function checkOutline(table: Table): void {
  checkMoves(table)
  checkChain(table)
  checkListing(table)
}

function checkMoves(table: Table): void {
  const { puzzle, layout } = table
  if (puzzle.moves.some((move, at) => at > 0 && compareNames(puzzle.moves[at - 1].name, move.name) > 0)) {
    throw new Disproof('the moves are not in the order of their names')
  }
  if (WHOLE_LAYOUTS[layout]?.needsInverses && !hasInverses(table))
    throw new Disproof('the layout needs an inverse for every move')
}
