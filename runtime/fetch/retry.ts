// The ordinary solver, on pages that may not have come yet. A query runs until it lacks one, waits for it, and
// runs again from the start, which costs nothing beside a round trip.
//
// A missing byte reads as no code, and the reader goes on to the end of its call before the run is stopped. So
// a step in the `depths` layout asks for the pages of all its neighbours at once. Only a run that missed
// nothing counts.

import { brokenTable } from '../error.ts'
import { anyReader } from '../layouts/all.ts'
import { type Reader, UNREACHABLE } from '../layouts/layout.ts'
import { createSolver } from '../solver.ts'
import { NO_CODE } from '../table/format.ts'
import { type Head, lazyTable } from '../table/head.ts'
import { PAGE_BYTES, pageCount } from '../table/pages.ts'
import type { Solver } from '../types.ts'
import type { Store } from './store.ts'

/** What a fetched solver brings along for the functions that take one. */
export interface Remote {
  /** Whatever reads a code must ask this within `retry`. */
  readonly solver: Solver
  /**
   * Runs some work as often as it takes. Work that makes many walks and remembers nothing may run ahead: a walk
   * that lacks a page then seems to lead nowhere, and the next ones ask for theirs in the same round trip.
   */
  retry<Result>(work: () => Result, mayRunAhead?: boolean): Promise<Result>
}

/** Work that needs more pages than this, or than a quarter of them, is sooner done with the whole file. */
const MAX_PAGES_OF_A_QUERY = 2048
/** Work runs ahead by one page for every so many that it has needed, so little is fetched in vain. */
const PAGES_TO_RUN_AHEAD = 32

interface Run {
  /** The pages that the query has waited for. It keeps them, whatever the store forgets meanwhile. */
  readonly held: Map<number, Uint8Array | undefined>
  readonly missing: Set<number>
  readonly mostMissing: number
  /** Set if it stopped for a whole field. */
  fetchField?: () => Promise<unknown>
}

const STOP = Symbol('the run lacks a part of the table')

export function pagedRemote(head: Head, store: Store, maxDepth?: number): Remote {
  const { codes } = head.paging
  const mostPages = Math.min(MAX_PAGES_OF_A_QUERY, pageCount(codes.length) / 4)
  /** A run never waits, so there is one at a time. */
  let run: Run = { held: new Map(), missing: new Set(), mostMissing: 0 }

  function byteAt(offset: number): number {
    if (!(offset >= 0 && offset < codes.length)) throw brokenTable()
    if (store.whole) return store.whole.codes[offset]
    const number = Math.floor(offset / PAGE_BYTES)
    const page = run.held.get(number) ?? store.pages.get(number)
    if (page) return page[offset % PAGE_BYTES]
    run.missing.add(number)
    return NO_CODE
  }

  function guard(call: () => unknown): unknown {
    let result: unknown = UNREACHABLE
    try {
      result = call()
    } catch (error) {
      if (!run.missing.size) throw error
    }
    if (run.missing.size > run.mostMissing) throw STOP
    return result
  }

  function stopFor(fetchField: () => Promise<unknown>): never {
    run.fetchField = fetchField
    throw STOP
  }

  async function fetchMissing({ held, missing }: Run): Promise<unknown> {
    if (held.size > mostPages) return store.fetchWhole()
    const fetches = [...missing].map(async (number) => held.set(number, await store.fetchPage(number)))
    // A failure waits for the others, or the next query would share a request that has failed with it.
    await Promise.allSettled(fetches)
    return Promise.all(fetches)
  }

  async function retry<Result>(work: () => Result, mayRunAhead = false): Promise<Result> {
    const held = new Map()
    for (;;) {
      run = { held, missing: new Set(), mostMissing: mayRunAhead ? held.size / PAGES_TO_RUN_AHEAD : 0 }
      try {
        const result = work()
        if (!run.missing.size) return result
      } catch (error) {
        if (error !== STOP && !run.missing.size) throw error
      }
      await (run.missing.size ? fetchMissing(run) : run.fetchField?.())
    }
  }

  const table = lazyTable(
    head,
    () => store.whole?.codes ?? stopFor(store.fetchWhole),
    () => store.deep ?? store.whole?.deep ?? stopFor(store.fetchDeep),
  )
  const reader = anyReader(table, maxDepth, { byteAt, checkOpen() {} })
  return { solver: createSolver(table, guarded(reader, guard)), retry }
}

/** A reader whose every call goes through `guard`. */
function guarded(reader: Reader, guard: (call: () => unknown) => unknown): Reader {
  const calls = Object.entries(reader)
    .filter(([, call]) => typeof call === 'function')
    .map(([name, call]) => [name, (...args: unknown[]) => guard(() => call(...args))])
  return { ...reader, ...Object.fromEntries(calls), walker: reader.walker && guarded(reader.walker, guard) }
}
