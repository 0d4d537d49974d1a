// Reads the input for `solve` where states are whole lines, as those of rules are.
import { engineOf } from '../../../runtime/engine.ts'
import { ShortlexError } from '../../../runtime/error.ts'
import { CR, LF } from '../../../runtime/text/ascii.ts'
import type { Solver } from '../../../runtime/types.ts'
import { within } from '../command.ts'
import { fault } from '../fault.ts'
import type { Listener } from './cases.ts'
import { MAX_READ, refuseCtrlZ, stream } from './input.ts'

export function readLines(path: string | undefined, solver: Solver, { onIndexes, onCase }: Listener): void {
  const { notation, reader } = engineOf(solver)
  const state = reader.space.alphabet.solved.slice()
  const input = Buffer.alloc(2 * MAX_READ + 2)
  let indexes: number[] = []
  let line = 0

  function take(text: string): void {
    try {
      notation.read(text, state)
    } catch (error) {
      refuseCtrlZ(text)
      // A blank line is skipped, unless it is a state.
      if (error instanceof ShortlexError && !text.trim()) return
      throw error
    }
    const index = reader.ask(state) as number
    onCase?.(notation.write(state), solver.solved, index)
    indexes.push(index)
  }

  stream(path, input, (end, isLast) => {
    if (isLast && end === 1) return end
    const data = input.subarray(0, end)
    const done = Math.max(data.lastIndexOf(LF), data.lastIndexOf(CR)) + 1
    const lines = new TextDecoder()
      .decode(data.subarray(0, done))
      .split(/\r\n?|\n/)
      .slice(0, -1)
    try {
      for (const text of lines) within(++line, () => take(text))
    } finally {
      onIndexes?.(Float64Array.from(indexes))
      indexes = []
    }
    if (end - done > MAX_READ)
      throw fault(`line ${line + 1}: got over ${MAX_READ} bytes, expected a state on each line`)
    return done
  })
}
