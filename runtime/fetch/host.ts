// A table file on a web server, and what can go wrong on the way.
import { printable, ShortlexError } from '../error.ts'
import type { Range } from '../table/pages.ts'

/** As much of `fetch` as is used. This folder has neither the DOM's types nor Node's. */
export type Fetch = (
  url: string,
  init: { headers?: Record<string, string>; cache?: 'no-store' },
) => Promise<{
  readonly status: number
  readonly headers: { get(name: string): string | null }
  readonly body?: { cancel(): Promise<void> } | null
  arrayBuffer(): Promise<ArrayBuffer>
}>

export interface Reply {
  /** A host that compresses may count its ranges in the compressed file, so such a reply is of no use. */
  readonly holds: 'range' | 'file' | 'nothing of use'
  /** Unknown where the host does not say, or does not let a page from another origin see it. */
  readonly fileLength: number | undefined
  read(): Promise<Uint8Array>
  discard(): void
}

/** Asks for a range, or for the whole file. */
export type Host = (range?: Range) => Promise<Reply>

const [OK, PARTIAL_CONTENT, RANGE_NOT_SATISFIABLE] = [200, 206, 416]

export function createHost(url: string, fetch: Fetch): Host {
  // A query may hold a signature, which does not belong in a log.
  const failure = (reason: string) =>
    new ShortlexError('BAD_TABLE', printable(`cannot fetch ${url.replace(/[?#].*/s, '')}: ${reason}`))

  async function attempt<Result>(call: () => Promise<Result>): Promise<Result> {
    try {
      return await call()
    } catch (cause) {
      // Node says only "fetch failed", and gives the reason as that error's cause.
      const reasons = [cause, (cause as Error | undefined)?.cause].filter(Boolean)
      throw Object.assign(failure(reasons.map((reason) => (reason as Error).message ?? reason).join(': ')), {
        cause,
      })
    }
  }

  return async (range) => {
    // A browser's cache serves the ranges of one file one at a time, and would keep a damaged one.
    const init = range && {
      headers: { Range: `bytes=${range.at}-${range.at + range.length - 1}` },
      cache: 'no-store' as const,
    }
    const response = await attempt(() => fetch(url, init ?? {}))
    const { status, headers } = response
    const discard = () => void response.body?.cancel().catch(() => {})
    if (status !== OK && !(range && (status === PARTIAL_CONTENT || status === RANGE_NOT_SATISFIABLE))) {
      discard()
      throw failure(`got HTTP status ${status}, expected ${range ? PARTIAL_CONTENT : OK}`)
    }
    const isCompressed = (headers.get('Content-Encoding') ?? 'identity') !== 'identity'
    return {
      holds:
        status === OK ? 'file' : status === PARTIAL_CONTENT && !isCompressed ? 'range' : 'nothing of use',
      fileLength: Number(headers.get('Content-Range')?.split('/')[1]) || undefined,
      read: () => attempt(async () => new Uint8Array(await response.arrayBuffer())),
      discard,
    }
  }
}

/** Undefined if the host does not serve it. */
export async function fetchRange(host: Host, range: Range): Promise<Uint8Array | undefined> {
  const reply = await host(range)
  if (reply.holds !== 'range') return void reply.discard()
  const bytes = await reply.read()
  if (bytes.length === range.length) return bytes
  throw new ShortlexError(
    'BAD_TABLE',
    `the table, or the host's reply, is cut short or damaged: got ${bytes.length} bytes from byte ${range.at} on, expected ${range.length}`,
  )
}

export async function fetchFile(host: Host): Promise<Uint8Array> {
  return (await host()).read()
}
