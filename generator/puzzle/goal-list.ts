// A whole table holds its goals as indexes, so that a reader need not locate each before it can start.
import { describe } from '../../runtime/error.ts'
import { anySpace } from '../../runtime/spaces/all.ts'
import { NOWHERE, newCursor, type Outline } from '../../runtime/spaces/space.ts'
import { inBytes } from '../../runtime/table/numbers.ts'
import { createNotation } from '../../runtime/text/state.ts'
import { badDefinition } from './fault.ts'

/** `size` is how many indexes the table has. */
export function listGoals(indexes: number[], size: number): Uint8Array {
  return inBytes(Float64Array.from(indexes).sort(), size)
}

/** The list of the solved state and these others. */
export function locateGoals(outline: Outline, goals: readonly string[]): Uint8Array {
  const { alphabet, size, locate } = anySpace(outline)
  const { read, write } = createNotation(outline.puzzle, alphabet)
  const [state, cursor] = [alphabet.solved.slice(), newCursor()]
  const solved = write(alphabet.solved)
  const indexes = [solved, ...goals].map((goal) => {
    const index = locate(read(goal, state), alphabet.solved, cursor)
    if (index !== NOWHERE) return index
    throw badDefinition(
      `got the goal ${describe(goal)}, which no moves connect with ${describe(solved)}, expected one that they do: drop it`,
    )
  })
  return listGoals(indexes, size)
}
