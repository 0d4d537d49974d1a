import { getSystemErrorMap } from 'node:util'

/** A failed system call in plain words: "cannot read a.json: no such file or directory". */
export function cannot(action: string, error: unknown): Error {
  const { errno = 0, message } = error as NodeJS.ErrnoException
  return new Error(`cannot ${action}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`)
}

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
