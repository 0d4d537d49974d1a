// Shares a kernel's tasks between this thread and some workers. This thread starts at once, and a worker
// joins when it is ready, so a short search never waits for one.
import { type Assignment, type Hiring, type Kernel, type Share, takeChunk } from './kernel.ts'
import { pause, startWorker } from './machine.ts'

/** How long this thread works before it lets timers, signals and a page's drawing through. */
const SLICE_MS = 12

export interface Hand {
  /** Set once the worker has its kernel. */
  readonly isReady: boolean
  run(assignment: Assignment): Promise<number>
  dismiss(): Promise<unknown>
}

export function hireCrew(hiring: Hiring, workers: number, signal?: AbortSignal) {
  const { ticket } = hiring
  const hands = Array.from({ length: workers }, () => startWorker(hiring))
  let sliceEnd = Date.now() + SLICE_MS

  async function giveWay(): Promise<void> {
    if (Date.now() >= sliceEnd) {
      await pause()
      sliceEnd = Date.now() + SLICE_MS
    }
    signal?.throwIfAborted()
  }

  async function work(kernel: Kernel, assignment: Assignment): Promise<number> {
    for (let sum = 0; ; await giveWay()) {
      const found = takeChunk(kernel, ticket, assignment)
      if (found === undefined) return sum
      sum += found
    }
  }

  return {
    giveWay,
    shareFor:
      (kernel: Kernel): Share =>
      async (task, depth) => {
        Atomics.store(ticket, 0, 0)
        const assignment = { task, depth }
        const helping = hands.filter((hand) => hand.isReady).map((hand) => hand.run(assignment))
        const counts = await Promise.all([...helping, work(kernel, assignment)])
        return counts.reduce((sum, count) => sum + count)
      },
    dismiss: () => Promise.all(hands.map((hand) => hand.dismiss())),
  }
}
