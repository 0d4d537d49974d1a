// A kernel does one kind of job. Its work comes in chunks, which threads take as they are free.
import type { Outline } from '../../runtime/spaces/space.ts'

/** Does one chunk, and returns a count, such as of the states that it found. */
export type Task = (chunk: number, depth: number) => number

/** Has every chunk of a task done, by whichever thread, and adds up what they return. */
export type Share<Name extends string = string> = (task: Name, depth: number) => Promise<number>

/** Each thread makes its own. */
export interface Kernel<Name extends string = string> {
  readonly chunks: number
  readonly tasks: Record<Name, Task>
}

/** What the threads share. */
export type Memory<Part extends string = string> = Record<Part, Int32Array>

/** How to set a kernel up. A job is plain data, of which each worker gets a copy. */
export interface Method<Job = unknown, Part extends string = string, Made extends Kernel = Kernel> {
  /** By which a worker finds it, in the list in worker.ts. */
  readonly name: string
  /** How many integers each part of the memory has, and roughly how many nanoseconds the job takes. */
  measure(job: Job): { lengths: Record<Part, number>; nanoseconds: number }
  createKernel(job: Job, memory: Memory<Part>): Made
}

/** The job of finding every code of a whole table. */
export interface Search {
  readonly outline: Outline
  readonly layout: 'packed' | 'depths'
}

export interface SearchKernel<Name extends string = string> extends Kernel<Name> {
  /** Makes the goals the whole of depth 0. Returns how many are in the first section. */
  start(share: Share<Name>): Promise<number>
  /** Finds a depth's states. Returns how many are in the first section, or undefined if no section has any. */
  deepen(share: Share<Name>, depth: number): Promise<number | undefined>
  /** The first section's indexes at the depth that was just found, in any order. */
  indexesAt(depth: number): Iterable<number>
  /** The first section's lowest indexes at the last depth at which it has any, in order. */
  deepest(): Iterable<number>
  /** The codes, perhaps with padding after them. */
  finish(share: Share<Name>): Promise<Uint8Array>
}

export interface Assignment {
  readonly task: string
  readonly depth: number
}

/** What a worker starts with. `ticket` holds the next chunk that no thread has taken. */
export interface Hiring {
  readonly method: string
  readonly job: unknown
  readonly memory: Memory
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
