import { factorial, stateOf } from '../../runtime/spaces/cantor.ts'
import { codesLength, MAX_HARDEST } from '../../runtime/table/format.ts'
import { formatState } from '../../runtime/text/state.ts'
import type { Puzzle, Table } from '../../runtime/types.ts'
import { BLOCK_WORDS, WORD_BITS, WORD_MASK, WORD_STATES } from './blocks.ts'
import { hireCrew } from './crew.ts'
import { createWorkspace, plantRoot, type Workspace } from './workspace.ts'

export interface Progress {
  /** The depth that was just finished. */
  depth: number
  /** How many states are found so far, at all depths. */
  states: number
}

export interface SearchOptions {
  onProgress?: (progress: Progress) => void
  /** Stops the search, which then rejects with the signal's reason. */
  signal?: AbortSignal
}

/** A breadth-first search from the solved state. The result is a packed table. */
export async function search(
  puzzle: Puzzle,
  threads: number,
  { onProgress, signal }: SearchOptions,
): Promise<Table> {
  signal?.throwIfAborted()
  const workspace = createWorkspace(puzzle)
  const crew = hireCrew(workspace, threads, signal)
  const depthCounts = [1]
  try {
    await crew.run(0)
    plantRoot(workspace)
    for (let depth = 1, states = 1; states < factorial(puzzle.pieces); depth++) {
      workspace.nextChunk[0] = 0
      const found = await crew.run(depth)
      if (found) {
        depthCounts.push(found)
        states += found
        onProgress?.({ depth, states })
      }
      signal?.throwIfAborted()
      if (!found) break
    }
  } finally {
    await crew.dismiss()
  }
  const hardest = firstRanksAt(workspace, depthCounts.length - 1).map((rank) =>
    formatState(stateOf(rank, puzzle.pieces)),
  )
  const codes = workspace.codes.subarray(0, codesLength(puzzle, 'packed'))
  return { puzzle, layout: 'packed', depthCounts, hardest, codes }
}

/** The lowest ranks in the frontier of the last depth that found any. */
function firstRanksAt({ blocks, spans, frontier }: Workspace, depth: number): number[] {
  const ranks: number[] = []
  for (let block = 0; block < blocks && ranks.length < MAX_HARDEST; block++) {
    const span = spans[(depth % 2) * blocks + block]
    for (let at = 0; at < (span & WORD_MASK); at++) {
      const entry = frontier[(span >>> WORD_BITS) + at]
      const firstRank = (block * BLOCK_WORDS + (entry & WORD_MASK)) * WORD_STATES
      for (let bit = 0; bit < WORD_STATES; bit++) {
        if ((entry >> (WORD_BITS + bit)) & 1) ranks.push(firstRank + bit)
      }
    }
  }
  return ranks.slice(0, MAX_HARDEST)
}
