import type { Solver } from '../../../runtime/types.ts'
import { captionsOf, lines, widthOf } from './terminal.ts'

/** The start and the state after each move, a line each. Only its rules know how such a state is drawn. */
export function paintTexts(solver: Solver, start: string, path: string[]): string {
  const captions = captionsOf(path)
  const width = Math.max(...captions.map(widthOf)) + 2
  let state = start
  return lines(
    captions.map((caption, step) => {
      state = solver.apply(state, step ? [path[step - 1]] : [])
      return caption + ' '.repeat(width - widthOf(caption)) + state
    }),
  )
}
