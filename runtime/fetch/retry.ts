// The ordinary solver, on pages that may not have come yet. A query runs until it lacks one, waits for it, and
// runs again from the start, which costs nothing beside a round trip.
import { anyReader } from '../layouts/all.ts'
import type { Reader } from '../layouts/layout.ts'
import { brokenTable } from '../layouts/walk.ts'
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
  /** Runs some work as often as it takes. */
  retry<Result>(work: () => Result): Promise<Result>
}

/** Work that needs more pages than this, or than a quarter of them, is sooner done with the whole file. */
const MAX_PAGES_OF_A_QUERY = 2048

/** What stops a run: the wait for that which it lacks. */
class Lack {
  readonly wait: Promise<unknown>
  constructor(wait: Promise<unknown>) {
    this.wait = wait
  }
}

export function pagedRemote(head: Head, store: Store, maxDepth?: number): Remote {
  const { codes } = head.paging
  const mostPages = Math.min(MAX_PAGES_OF_A_QUERY, pageCount(codes.length) / 4)
  const missing = new Set<number>()
  /** The pages that the running query has waited for. It keeps them, whatever the store forgets meanwhile. */
  let held = new Map<number, Uint8Array | undefined>()

  // A missing byte reads as no code, and the reader goes on to the end of its call. So a step in the `depths`
  // layout asks for the pages of all its neighbours at once.
  function byteAt(offset: number): number {
    if (!(offset >= 0 && offset < codes.length)) throw brokenTable()
    if (store.whole) return store.whole.codes[offset]
    const number = Math.floor(offset / PAGE_BYTES)
    const page = held.get(number) ?? store.pages.get(number)
    if (page) return page[offset % PAGE_BYTES]
    missing.add(number)
    return NO_CODE
  }

  function stopIfMissing(): void {
    if (!missing.size) return
    const [numbers, pages] = [[...missing], held]
    missing.clear()
    if (pages.size > mostPages) throw new Lack(store.fetchWhole())
    const fetches = numbers.map(async (number) => pages.set(number, await store.fetchPage(number)))
    // A failure waits for the others, or the next query would share a request that has failed with it.
    throw new Lack(Promise.allSettled(fetches).then(() => Promise.all(fetches)))
  }

  const lack = (wait: Promise<unknown>): never => {
    throw new Lack(wait)
  }
  const table = lazyTable(
    head,
    () => store.whole?.codes ?? lack(store.fetchWhole()),
    () => store.deep ?? store.whole?.deep ?? lack(store.fetchDeep()),
  )
  const solver = createSolver(
    table,
    guarded(anyReader(table, maxDepth, { byteAt, checkOpen() {} }), stopIfMissing),
  )

  async function retry<Result>(work: () => Result): Promise<Result> {
    const pages = new Map()
    for (;;) {
      try {
        held = pages
        return work()
      } catch (error) {
        if (!(error instanceof Lack)) throw error
        await error.wait
      }
    }
  }
  return { solver, retry }
}

/** A reader whose every call ends with `guard`, which can throw away what the call returns or throws. */
function guarded(reader: Reader, guard: () => void): Reader {
  const calls = Object.entries(reader)
    .filter(([, call]) => typeof call === 'function')
    .map(([name, call]) => [
      name,
      (...args: unknown[]) => {
        try {
          return call(...args)
        } finally {
          guard()
        }
      },
    ])
  return { ...reader, ...Object.fromEntries(calls), walker: reader.walker && guarded(reader.walker, guard) }
}
