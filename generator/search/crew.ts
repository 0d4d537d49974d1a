// Shares a kernel's tasks between this thread and some workers. This thread starts at once, and a worker
// joins when it is ready, so a short job never waits for one.

import { memoryBytes, startWorker, usableThreads } from '#machine'
import { tooLarge } from '../../runtime/error.ts'
import { reserve } from '../memory.ts'
import { inUnits } from '../numbers.ts'
import { type Assignment, type Kernel, type Memory, type Method, type Share, takeChunk } from './kernel.ts'
import { createPacer } from './pacer.ts'

export const MAX_THREADS = 64
/** A worker takes about this long to start and to compile its kernel, so each needs this much to do. */
const WORKER_NANOSECONDS = 80e6
/** The kernels count in 32 bits. */
const MAX_LENGTH = 2 ** 31 - 1

export interface CrewOptions {
  /** How many threads share a large puzzle. The default is one a core. A browser always uses one. */
  threads?: number | undefined
  /** Stops the search, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined
}

export interface Hand {
  /** Set once the worker has its kernel. */
  readonly isReady: boolean
  run(assignment: Assignment): Promise<number>
  dismiss(): Promise<unknown>
}

export interface Crew<Part extends string, Made extends Kernel> {
  /** This thread's. */
  readonly kernel: Made
  readonly memory: Memory<Part>
  readonly share: Share
  /** For long work outside a task. Throws once the signal is aborted. */
  giveWay(): Promise<void>
}

/** Allocates a job's memory, and keeps as many workers as the job repays for as long as `lead` runs. */
export async function withCrew<Job, Part extends string, Made extends Kernel, Result>(
  method: Method<Job, Part, Made>,
  job: Job,
  { threads, signal }: CrewOptions,
  lead: (crew: Crew<Part, Made>) => Promise<Result>,
): Promise<Result> {
  signal?.throwIfAborted()
  const { lengths, nanoseconds } = method.measure(job)
  const workers = countWorkers(nanoseconds, threads)
  const memory = allocate(lengths, workers > 0)
  const ticket = new Int32Array(reserve(4, workers > 0))
  const hands = Array.from({ length: workers }, () =>
    startWorker({ method: method.name, job, memory, ticket }),
  )
  try {
    const kernel = method.createKernel(job, memory)
    return await lead({ kernel, memory, ...shareOut(kernel, ticket, hands, signal) })
  } finally {
    await Promise.all(hands.map((hand) => hand.dismiss()))
  }
}

export function countWorkers(nanoseconds: number, threads?: number): number {
  const worthwhile = Math.min(Math.floor(nanoseconds / WORKER_NANOSECONDS), MAX_THREADS)
  return worthwhile > 1 ? Math.min(usableThreads(threads), worthwhile) - 1 : 0
}

function shareOut(kernel: Kernel, ticket: Int32Array, hands: Hand[], signal: AbortSignal | undefined) {
  const giveWay = createPacer(signal)

  async function work(assignment: Assignment): Promise<number> {
    for (let sum = 0; ; await giveWay()) {
      const found = takeChunk(kernel, ticket, assignment)
      if (found === undefined) return sum
      sum += found
    }
  }

  const share: Share = async (task, depth) => {
    Atomics.store(ticket, 0, 0)
    const assignment = { task, depth }
    const helping = hands.filter((hand) => hand.isReady).map((hand) => hand.run(assignment))
    const counts = await Promise.all([...helping, work(assignment)])
    return counts.reduce((sum, count) => sum + count)
  }
  return { share, giveWay }
}

export function bytesOf(lengths: Record<string, number>): number {
  return 4 * Object.values(lengths).reduce((sum, length) => sum + length)
}

export function allocate<Part extends string>(
  lengths: Record<Part, number>,
  isShared: boolean,
): Memory<Part> {
  const parts = Object.entries<number>(lengths)
  const bytes = bytesOf(lengths)
  const refuse = (limit: string) => tooLarge(`got a search that needs ${inUnits(bytes)} of memory, ${limit}`)
  if (bytes > memoryBytes())
    throw refuse(`expected at most this machine's ${inUnits(memoryBytes())}: use a larger one`)
  if (parts.some(([, length]) => length > MAX_LENGTH))
    throw refuse('expected no array of over 8 GiB: drop moves or pieces')
  const newArray = (length: number) => new Int32Array(reserve(4 * length, isShared))
  return Object.fromEntries(parts.map(([name, length]) => [name, newArray(length)])) as Memory<Part>
}
