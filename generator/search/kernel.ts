// A kernel is one way to search breadth first. Its work comes in chunks, which threads take as they are free.
import type { Outline } from '../../runtime/spaces/space.ts'

/** All that a thread must know to join a search. */
export interface Job<Memory extends string = string> {
  readonly outline: Outline
  readonly layout: 'packed' | 'depths'
  /** What the threads share. */
  readonly memory: Record<Memory, Int32Array>
}

/** Does one chunk, and returns how many states it found. */
export type Task = (chunk: number, depth: number) => number

/** Has every chunk of a task done, by whichever thread, and adds up what they return. */
export type Share<Name extends string = string> = (task: Name, depth: number) => Promise<number>

export interface Kernel<Name extends string = string> {
  readonly chunks: number
  readonly tasks: Record<Name, Task>
  /** Makes the goals the whole of depth 0. */
  start(share: Share<Name>): Promise<void>
  /** Finds a depth's states. Returns how many are in the first section, or undefined if no section has any. */
  deepen(share: Share<Name>, depth: number): Promise<number | undefined>
  /** The indexes of the depth that was just found, lowest first. */
  indexesAt(depth: number): Iterable<number>
  /** The codes, perhaps with padding after them. */
  finish(share: Share<Name>): Promise<Uint8Array>
}

export interface Method<Memory extends string = string, Name extends string = string> {
  /** How many integers each array of the memory has, and roughly how many nanoseconds the search takes. */
  measure(job: Omit<Job, 'memory'>): { lengths: Record<Memory, number>; nanoseconds: number }
  createKernel(job: Job<Memory>): Kernel<Name>
}

export interface Assignment {
  readonly task: string
  readonly depth: number
}

/** What a worker starts with. `ticket` holds the next chunk that no thread has taken. */
export interface Hiring {
  readonly job: Job
  readonly ticket: Int32Array
}

/** Does the next free chunk. Returns undefined if none is left. */
export function takeChunk(
  kernel: Kernel,
  ticket: Int32Array,
  { task, depth }: Assignment,
): number | undefined {
  const chunk = Atomics.add(ticket, 0, 1)
  return chunk < kernel.chunks ? kernel.tasks[task](chunk, depth) : undefined
}
