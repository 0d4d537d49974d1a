import { describe, ShortlexError } from './error.ts'
import { separatorOf, splitMoves, statesOf } from './moves.ts'
import { factorial, locate, rankAs, relabel } from './rank.ts'
import { formatState, parseState } from './state.ts'
import type { Solver, State, Table } from './types.ts'
import { createWalker, UNREACHABLE } from './walk.ts'

/** Up to this size a solver remembers its answers; all 40,320 of them take about 2 MB. */
const MAX_REMEMBERED_PIECES = 8

export function createSolver(table: Table): Solver {
  const { puzzle } = freeze(table)
  const { firstMove, walk, list, spell } = createWalker(table)
  const names = puzzle.moves.map((move) => move.name)
  const moveStates = statesOf(puzzle)
  const separator = separatorOf(puzzle)
  const labels = new Uint8Array(puzzle.pieces)
  const scratch = new Uint8Array(puzzle.pieces)
  const remembered: (string | null)[] | false =
    puzzle.pieces <= MAX_REMEMBERED_PIECES && new Array(factorial(puzzle.pieces))

  // Moves act on positions and ignore labels, so rename the pieces until `from` reads as solved.
  function rankBetween(from: State, to: State): number {
    locate(labels, parseState(from, puzzle, scratch))
    return rankAs(labels, parseState(to, puzzle, scratch))
  }

  function follow<Answer>(rank: number, answer: (length: number) => Answer): Answer | null {
    const length = walk(rank)
    return length === UNREACHABLE ? null : answer(length)
  }

  return {
    table,
    solve(from, to) {
      const rank = rankBetween(from, to)
      if (!remembered) return follow(rank, spell)
      remembered[rank] ??= follow(rank, spell)
      return remembered[rank]
    },
    path: (from, to) => follow(rankBetween(from, to), list),
    distance: (from, to) => follow(rankBetween(from, to), Number),
    hint: (from, to) => names[firstMove(rankBetween(from, to))] ?? null,
    apply(start, moves) {
      let state = parseState(start, puzzle, scratch)
      let spare: Uint8Array = labels
      for (const name of splitMoves(moves, separator)) {
        const move = moveStates[names.indexOf(name)]
        if (!move) {
          throw new ShortlexError(
            'BAD_MOVE',
            `got move ${describe(name)}, expected one of ${names.join(' ')}`,
          )
        }
        // new[i] = old[move[i]]: the same as relabelling the move by the state.
        const next = relabel(state, move, spare)
        spare = state
        state = next
      }
      return formatState(state)
    },
  }
}

/** Freezes everything but the codes, which JavaScript cannot freeze. */
function freeze<Value>(value: Value): Value {
  if (value && typeof value === 'object' && !ArrayBuffer.isView(value)) {
    Object.values(Object.freeze(value)).forEach(freeze)
  }
  return value
}
