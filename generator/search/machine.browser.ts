// What the search needs of the machine, where there is no Node: one thread, which shares nothing.
export function usableThreads(): number {
  return 1
}

/** A page is not told, and learns it when an allocation fails. */
export function memoryBytes(): number {
  return Infinity
}

/** A message, because a browser delays each timer by 4 ms, and by a second in a hidden tab. */
export function pause(): Promise<void> {
  // Test runners that imitate a page with jsdom have no channels.
  if (typeof MessageChannel === 'undefined') return new Promise((resolve) => setTimeout(resolve))
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.addEventListener('message', () => resolve(port1.close()))
    port1.start()
    port2.postMessage(undefined)
  })
}

export function startWorker(): never {
  throw new Error('only Node has workers')
}
