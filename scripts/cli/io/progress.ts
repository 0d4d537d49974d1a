import { grouped } from '../../../generator/numbers.ts'
import type { Progress } from '../../../generator/search/search.ts'
import { warn } from './output.ts'

/** A run that is over sooner shows nothing. */
const QUIET_MS = 200
const CLEAR_LINE = '\r\x1b[K'

/** Runs `work` with one line of progress on a terminal, and none in a pipe. */
export async function withProgress<Result>(
  work: (onProgress: (progress: Progress) => void) => Result | Promise<Result>,
): Promise<Result> {
  const started = Date.now()
  let shown = false
  try {
    return await work(({ depth, states }) => {
      const elapsed = Date.now() - started
      if (elapsed < QUIET_MS || !process.getBuiltinModule('node:tty').isatty(2)) return
      const rate = Math.round((1000 * states) / elapsed)
      warn(`${CLEAR_LINE}depth ${depth}: ${grouped(states)} states, ${grouped(rate)} a second`)
      shown = true
    })
  } finally {
    if (shown) warn(CLEAR_LINE)
  }
}
