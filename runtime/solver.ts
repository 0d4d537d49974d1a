import { describe, ShortlexError } from './error.ts'
import { createRanker, factorial, relabel } from './spaces/cantor.ts'
import { DIGIT_ONE } from './text/ascii.ts'
import { separatorOf, splitMoves, statesOf } from './text/moves.ts'
import { asDigits, formatState, MAX_RUN_TOGETHER, parseState } from './text/state.ts'
import type { Solver, State, Table } from './types.ts'
import { createWalker, UNREACHABLE } from './walk.ts'

/** Up to this size a solver remembers its answers; all 40,320 of them take about 2 MB. */
const MAX_REMEMBERED_PIECES = 8

export function createSolver(table: Table): Solver {
  const { puzzle } = freeze(table)
  const { trail, firstMove, walk } = createWalker(table)
  const names = puzzle.moves.map((move) => move.name)
  const moveStates = statesOf(puzzle)
  const separator = separatorOf(puzzle)
  const { pieces } = puzzle
  const { setStart, rank: rankTarget } = createRanker(pieces, DIGIT_ONE)
  // Clamped, so that no character past 255 can wrap round to a digit.
  const digits = new Uint8ClampedArray(pieces)
  const scratch = new Uint8Array(pieces)
  const remembered: (string | null)[] | false =
    pieces <= MAX_REMEMBERED_PIECES && new Array(factorial(pieces))

  /** Copies what may be a plain run of digits. Ranking checks it, so it need not be parsed. */
  function copyDigits(state: State): boolean {
    if (typeof state !== 'string' || state.length !== pieces || pieces > MAX_RUN_TOGETHER) return false
    for (let at = 0; at < pieces; at++) digits[at] = state.charCodeAt(at)
    return true
  }

  const parseDigits = (state: State) => asDigits(parseState(state, puzzle, scratch), digits)

  // Moves act on positions and ignore labels, so rename the pieces until `from` reads as solved.
  function rankBetween(from: State, to: State): number {
    if (!(copyDigits(from) && setStart(digits))) setStart(parseDigits(from))
    const rank = copyDigits(to) ? rankTarget(digits) : -1
    return rank < 0 ? rankTarget(parseDigits(to)) : rank
  }

  function list(length: number): string[] {
    const path = new Array<string>(length)
    for (let step = 0; step < length; step++) path[step] = names[trail[step]]
    return path
  }

  const spell = (length: number) => list(length).join(separator)

  function follow<Answer>(rank: number, answer: (length: number) => Answer): Answer | null {
    const length = walk(rank)
    return length === UNREACHABLE ? null : answer(length)
  }

  return {
    table,
    solve(from, to) {
      const rank = rankBetween(from, to)
      if (!remembered) return follow(rank, spell)
      if (remembered[rank] === undefined) remembered[rank] = follow(rank, spell)
      return remembered[rank]
    },
    path: (from, to) => follow(rankBetween(from, to), list),
    distance: (from, to) => follow(rankBetween(from, to), Number),
    hint: (from, to) => names[firstMove(rankBetween(from, to))] ?? null,
    apply(start, moves) {
      const state = parseState(start, puzzle, scratch)
      const before = new Uint8Array(pieces)
      for (const name of splitMoves(moves, separator)) {
        const move = moveStates[names.indexOf(name)]
        if (!move) {
          throw new ShortlexError(
            'BAD_MOVE',
            `got move ${describe(name)}, expected one of ${names.join(' ')}`,
          )
        }
        // new[i] = old[move[i]] is the move, relabelled by the state.
        before.set(state)
        relabel(before, move, state)
      }
      return formatState(state)
    },
  }
}

/** Freezes everything but the codes, which JavaScript cannot freeze. */
function freeze<Value>(value: Value): Value {
  if (Object(value) === value && !ArrayBuffer.isView(value)) {
    Object.values(Object.freeze(value as object)).forEach(freeze)
  }
  return value
}
