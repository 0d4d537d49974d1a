import { cannot } from '../fault.ts'

export function attempt<Result>(action: string, call: () => Result): Result {
  try {
    return call()
  } catch (error) {
    throw cannot(action, error)
  }
}

/** Another program may have made our pipe or terminal non-blocking; then "try again" means wait. */
export function patiently(call: () => number): number {
  for (;;) {
    try {
      return call()
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1)
    }
  }
}
