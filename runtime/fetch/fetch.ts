// A table that stays on a web server.
import { badArgument, checkOptions } from '../arguments.ts'
import { describe } from '../error.ts'
import { checkMaxDepth } from '../layouts/limit.ts'
import { checkSignature } from '../table/decode.ts'
import type { ShortFields } from '../table/fields.ts'
import { decodeHead, type Head, headLength, START } from '../table/head.ts'
import { type LoadOptions, loadedSolver } from '../table/load.ts'
import type { Moves, State } from '../types.ts'
import { createHost, type Fetch, fetchFile, fetchRange, type Host, type Reply } from './host.ts'
import { pagedRemote, type Remote } from './retry.ts'
import { createStore } from './store.ts'

export interface FetchOptions extends LoadOptions {
  /** In place of the global one: to add headers, a signal or retries. */
  fetch?: Fetch | undefined
}

/** A `Solver` whose methods return promises. */
export interface FetchedSolver {
  /** The table without its codes. */
  readonly table: ShortFields
  readonly solved: string
  solve(from: State, to?: State): Promise<string | null>
  path(from: State, to?: State): Promise<string[] | null>
  distance(from: State, to?: State): Promise<number | null>
  hint(from: State, to?: State): Promise<string | null>
  apply(state: State, moves: Moves): Promise<string>
}

/** Fetches a page of the file when it first needs it. A file without pages, or from a host without ranges, is fetched whole. */
export async function fetchTable(
  url: string | { readonly href: string },
  options: FetchOptions = {},
): Promise<FetchedSolver> {
  const href = typeof url === 'string' ? url : url?.href
  if (typeof href !== 'string')
    throw badArgument(`got ${describe(url)}, expected the URL of a table file; its bytes go to loadTable`)
  const { fetch, maxDepth } = checkOptions(options, { fetch: 'function', maxDepth: 'number' })
  checkMaxDepth(maxDepth)
  const host = createHost(href, fetch ?? (globalThis as unknown as { fetch: Fetch }).fetch)
  const opened = await fetchHead(host)
  const remote =
    'paging' in opened
      ? pagedRemote(opened, createStore(host, opened.paging), maxDepth)
      : wholeRemote(opened, maxDepth)
  return promising(remote)
}

/** The head, or else the whole file. */
async function fetchHead(host: Host): Promise<Head | Uint8Array> {
  const reply = await askForStart(host)
  if (reply.holds === 'file') return reply.read()
  if (reply.holds !== 'range') {
    reply.discard()
    return fetchFile(host)
  }
  const start = await reply.read()
  checkSignature(start)
  const length = headLength(start)
  if (length === undefined) return start.length < START.length ? start : fetchFile(host)
  const head = length <= start.length ? start.subarray(0, length) : await fetchRange(host, { at: 0, length })
  return (head && decodeHead(head, reply.fileLength)) ?? fetchFile(host)
}

/**
 * A browser fails a request for a range if the reply is compressed, and gives no reason. If that happens twice
 * it was no accident, and the whole file may still come.
 */
async function askForStart(host: Host): Promise<Reply> {
  try {
    return await host(START)
  } catch (error) {
    const { cause } = error as Error
    if (!(cause instanceof TypeError) || cause.cause) throw error
    return host(START).catch(() => host())
  }
}

function wholeRemote(file: Uint8Array, maxDepth?: number): Remote {
  return { solver: loadedSolver(file, maxDepth), retry: async (work) => work() }
}

function promising(remote: Remote): FetchedSolver & { remote: Remote } {
  const { table, solved } = remote.solver
  const later =
    <Args extends unknown[], Result>(method: (...args: Args) => Result) =>
    (...args: Args) => {
      const copies = args.map(copyOf) as Args
      return remote.retry(() => method(...copies))
    }
  const { solve, path, distance, hint, apply } = remote.solver
  const fields = Object.entries(table).filter(([key]) => key !== 'codes' && key !== 'deep')
  return {
    table: Object.freeze(Object.fromEntries(fields)) as ShortFields,
    remote,
    solved,
    solve: later(solve),
    path: later(path),
    distance: later(distance),
    hint: later(hint),
    apply: later(apply),
  }
}

/** A query reads its arguments at every run, and by then the caller may have changed an array. */
export function copyOf<Argument>(argument: Argument): Argument {
  return Array.isArray(argument) || ArrayBuffer.isView(argument)
    ? (Array.from(argument as ArrayLike<unknown>) as Argument)
    : argument
}
