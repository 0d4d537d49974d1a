// What the search needs of the machine, on Node.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { availableParallelism, totalmem } from 'node:os'
import { tooLarge } from '../../runtime/error.ts'
import type { Hand } from './crew.ts'
import type { Hiring } from './kernel.ts'
import { workerScript } from './worker.assets.ts'

export function usableThreads(wanted = availableParallelism()): number {
  if (process.permission?.has('worker') === false) return 1
  try {
    // A worker reserves far more addresses than it uses, and V8 aborts the process if they are rationed.
    return /^Max address space +\d/m.test(readFileSync('/proc/self/limits', 'latin1')) ? 1 : wanted
  } catch {
    // Only Linux has that file, and Deno does not show it.
    return wanted
  }
}

export function memoryBytes(): number {
  try {
    return Math.min(totalmem(), process.constrainedMemory() || Infinity)
  } catch {
    // Deno tells only with --allow-sys. An allocation that fails is still refused in words.
    return Infinity
  }
}

export function pause(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve))
}

export function startWorker(hiring: Hiring): Hand {
  // Loaded only now, since most puzzles are done before it would repay that.
  const { Worker } = process.getBuiltinModule('node:worker_threads')
  // Flags meant for the caller's program, such as --input-type, can keep a worker from starting.
  const worker = new Worker(workerScript(), { eval: true, workerData: hiring, execArgv: [] })
  const hand = {
    isReady: false,
    async run(assignment: unknown) {
      worker.postMessage(assignment)
      const [found] = await Promise.race([once(worker, 'message'), stopped])
      return found
    },
    dismiss: () => worker.terminate(),
  }
  const stopped = once(worker, 'exit').then(() => {
    throw tooLarge('a worker thread stopped before the search was done: try fewer threads')
  })
  // A worker that stops while it holds no chunk is no loss.
  stopped.catch(() => {
    hand.isReady = false
  })
  worker.once('message', () => {
    hand.isReady = true
  })
  return hand
}
