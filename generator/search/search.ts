import { tooLarge } from '../../runtime/error.ts'
import { codesLength } from '../../runtime/layouts/all.ts'
import { anySpace } from '../../runtime/spaces/all.ts'
import type { Outline } from '../../runtime/spaces/space.ts'
import { MAX_DEPTH } from '../../runtime/table/format.ts'
import type { Table } from '../../runtime/types.ts'
import { firstOf, spellHardest } from '../hardest.ts'
import { reserve } from '../memory.ts'
import { inUnits } from '../numbers.ts'
import { tooDeep } from '../puzzle/outline.ts'
import { hireCrew } from './crew.ts'
import type { Job } from './kernel.ts'
import { memoryBytes, usableThreads } from './machine.ts'
import { methodFor } from './methods.ts'

export interface Progress {
  /** The depth that was just finished. */
  depth: number
  /** How many states are found so far, at all depths. */
  states: number
}

export interface SearchOptions {
  /** How many threads share a large puzzle. The default is one a core. A browser always uses one. */
  threads?: number | undefined
  onProgress?: ((progress: Progress) => void) | undefined
  /** Stops the search, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined
}

export const MAX_THREADS = 64
/** A worker takes about this long to start and to compile its kernel, so each needs this much to do. */
const WORKER_NANOSECONDS = 80e6
/** The kernels count in 32 bits. */
const MAX_LENGTH = 2 ** 31 - 1

/** A breadth-first search of every state. */
export async function search(
  outline: Outline,
  layout: Job['layout'],
  options: SearchOptions,
): Promise<Table> {
  const { onProgress, signal } = options
  signal?.throwIfAborted()
  const method = methodFor(outline)
  const { lengths, nanoseconds } = method.measure({ outline, layout })
  const worthwhile = Math.min(Math.floor(nanoseconds / WORKER_NANOSECONDS), MAX_THREADS)
  const workers = worthwhile > 1 ? Math.min(usableThreads(options.threads), worthwhile) - 1 : 0
  const { ticket, ...memory } = allocate({ ...lengths, ticket: 1 }, workers > 0)
  const job = { outline, layout, memory }
  const crew = hireCrew({ job, ticket }, workers, signal)
  try {
    const space = anySpace(outline)
    const kernel = method.createKernel(job)
    const share = crew.shareFor(kernel)
    await kernel.start(share)
    const depthCounts = [1]
    let deepest = firstOf(space.goals()).filter((goal) => goal < space.sectionSize)
    for (let depth = 1, states = 1; states < space.size; depth++) {
      const found = await kernel.deepen(share, depth)
      if (found === undefined) break
      if (depth > MAX_DEPTH) throw tooDeep()
      if (!found) continue
      depthCounts.push(found)
      deepest = firstOf(kernel.indexesAt(depth))
      states += found
      onProgress?.({ depth, states })
      await crew.giveWay()
    }
    const codes = (await kernel.finish(share)).subarray(0, codesLength(outline.puzzle, layout, space.size))
    return { ...outline, layout, depthCounts, hardest: spellHardest(outline, space, deepest), codes }
  } finally {
    await crew.dismiss()
  }
}

function allocate(lengths: Record<string, number>, isShared: boolean): Record<string, Int32Array> {
  const bytes = 4 * Object.values(lengths).reduce((sum, length) => sum + length)
  const refuse = (limit: string) => tooLarge(`got a search that needs ${inUnits(bytes)} of memory, ${limit}`)
  if (bytes > memoryBytes())
    throw refuse(`expected at most this machine's ${inUnits(memoryBytes())}: use a larger one`)
  if (Math.max(...Object.values(lengths)) > MAX_LENGTH)
    throw refuse('expected no array of over 8 GiB: drop moves or pieces')
  const newArray = (length: number) => new Int32Array(reserve(4 * length, isShared))
  return Object.fromEntries(Object.entries(lengths).map(([name, length]) => [name, newArray(length)]))
}
