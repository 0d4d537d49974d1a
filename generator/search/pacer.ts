import { pause } from '#machine'

/** How long this thread works before it lets timers, signals and a page's drawing through. */
const SLICE_MS = 12

/** Makes the function that long work awaits now and then. It throws once the signal is aborted. */
export function createPacer(signal: AbortSignal | undefined): () => Promise<void> {
  let sliceEnd = Date.now() + SLICE_MS
  return async () => {
    if (Date.now() >= sliceEnd) {
      await pause()
      sliceEnd = Date.now() + SLICE_MS
    }
    signal?.throwIfAborted()
  }
}
