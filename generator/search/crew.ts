import { once } from 'node:events'
import { setImmediate } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import { createKernel } from './kernel.ts'
import type { Workspace } from './workspace.ts'

/** The threads that run the kernel, one depth at a time. */
export interface Crew {
  /** Resolves to the number of new states once every thread is through with the depth. */
  run(depth: number): Promise<number>
  dismiss(): Promise<unknown>
}

/** Up to 10 pieces, the whole search is over sooner than a worker would have started. */
const MAX_BLOCKS_WITHOUT_WORKERS = 5040

export function hireCrew(workspace: Workspace, threads: number, signal?: AbortSignal): Crew {
  return workspace.blocks > MAX_BLOCKS_WITHOUT_WORKERS
    ? workerCrew(workspace, threads, signal)
    : thisThread(workspace)
}

function thisThread(workspace: Workspace): Crew {
  const kernel = createKernel(workspace)
  // Going round the event loop lets timers and abort signals through between depths.
  return { run: (depth) => setImmediate(depth).then(kernel), dismiss: async () => {} }
}

function workerCrew(workspace: Workspace, threads: number, signal?: AbortSignal): Crew {
  // Flags meant for the caller's program, such as --input-type, can keep a worker from starting.
  const start = () =>
    new Worker(new URL('./worker.js', import.meta.url), { workerData: workspace, execArgv: [] })
  const workers = Array.from({ length: threads }, start)
  const dismiss = () => {
    signal?.removeEventListener('abort', dismiss)
    return Promise.all(workers.map((worker) => worker.terminate()))
  }
  signal?.addEventListener('abort', dismiss)
  const firstExit = Promise.race(workers.map((worker) => once(worker, 'exit'))).then(() => {
    signal?.throwIfAborted()
    throw new Error('a worker thread stopped before the search was done')
  })

  async function ask(worker: Worker, depth: number): Promise<number> {
    worker.postMessage(depth)
    const [found] = await Promise.race([once(worker, 'message'), firstExit])
    return found
  }

  return {
    async run(depth) {
      const counts = await Promise.all(workers.map((worker) => ask(worker, depth)))
      return counts.reduce((sum, count) => sum + count)
    },
    dismiss,
  }
}
