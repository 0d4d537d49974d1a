// What has been fetched of a table, and checked. Queries that need the same bytes at once share one request.
import { checkPages, decodeSameFile } from '../table/head.ts'
import { checksumsOf, type Pages, type Paging, somePages } from '../table/pages.ts'
import type { Table } from '../types.ts'
import { fetchFile, fetchRange, type Host } from './host.ts'

/** 4 MiB. The one that came first is the first to be forgotten. */
const MAX_REMEMBERED_PAGES = 4096
/** More than most puzzles have moves, and few enough for the sockets of a browser or a server. */
const MAX_PAGES_AT_ONCE = 32

export interface Store {
  /** Pages of the codes, by number. */
  readonly pages: ReadonlyMap<number, Uint8Array>
  readonly deep?: Uint8Array | undefined
  /** Once the whole file has been fetched, nothing more is. */
  readonly whole?: Table
  /** Undefined if the whole file came in its place. */
  fetchPage(number: number): Promise<Uint8Array | undefined>
  fetchDeep(): Promise<unknown>
  fetchWhole(): Promise<unknown>
}

export function createStore(host: Host, paging: Paging): Store {
  const pages = new Map<number, Uint8Array>()
  const underWay = new Map<number | string, Promise<unknown>>()
  const inTurn = createQueue(MAX_PAGES_AT_ONCE)

  /** A failure is not remembered, so the next query tries again. */
  function once<Result>(key: number | string, begin: () => Promise<Result>): Promise<Result> {
    if (!underWay.has(key))
      underWay.set(
        key,
        begin().finally(() => underWay.delete(key)),
      )
    return underWay.get(key) as Promise<Result>
  }

  /** Pages and their checksums lie apart, so they take two requests, side by side. */
  async function fetchChecked(some: Pages): Promise<Uint8Array | undefined> {
    if (store.whole) return undefined
    const [bytes, checksums] = await Promise.all(
      [some, checksumsOf(paging, some)].map((range) => fetchRange(host, range)),
    )
    if (!bytes || !checksums) return void (await store.fetchWhole())
    checkPages(paging, some, bytes, checksums)
    return bytes
  }

  const store: { -readonly [Key in keyof Store]: Store[Key] } = {
    pages,
    fetchPage: (number) =>
      once(number, async () => {
        const page = await inTurn(() => fetchChecked(somePages(paging.codes, number, 1)))
        if (page) pages.set(number, page)
        if (pages.size > MAX_REMEMBERED_PAGES) pages.delete(pages.keys().next().value as number)
        return page
      }),
    fetchDeep: () =>
      once('deep', async () => {
        store.deep = await fetchChecked(paging.deep)
      }),
    fetchWhole: () =>
      once('whole', async () => {
        store.whole ??= decodeSameFile(paging, await fetchFile(host))
        pages.clear()
      }),
  }
  return store
}

/** Runs tasks in the order of their coming, so many at a time. */
function createQueue(width: number) {
  const waiting: (() => void)[] = []
  let running = 0
  return async <Result>(task: () => Promise<Result>): Promise<Result> => {
    if (running < width) running++
    else await new Promise<void>((begin) => waiting.push(begin))
    try {
      return await task()
    } finally {
      const next = waiting.shift()
      if (next) next()
      else running--
    }
  }
}
