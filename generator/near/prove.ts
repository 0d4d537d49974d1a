// The proof of a `near` table: its automaton spells every smallest word, and no filter misses a state. It
// shares the finding of automata with the generator. It shares neither the tree nor the carries: it turns
// whole looks, and hashes each from scratch.
import { bitsOf, fold, startsOf, wordOf } from '../../runtime/layouts/near/filters.ts'
import { type Ground, groundOf } from '../../runtime/layouts/near/ground.ts'
import { anyPoser } from '../../runtime/layouts/near/posers.ts'
import { type Question, turned, turnsOf } from '../../runtime/layouts/near/turns.ts'
import { type Edge, wordsOf } from '../../runtime/layouts/near/words.ts'
import { compose } from '../../runtime/permutation.ts'
import { createNotation } from '../../runtime/text/state.ts'
import type { Near, Table } from '../../runtime/types.ts'
import { Disproof } from '../verify/disproof.ts'
import { automataOf } from './automaton.ts'
import { fullestAutomaton } from './near.ts'

/** `states` counts the words that were undone, and `onDepth` gets it as it grows. */
export function proveNear(table: Table, onDepth: (depth: number, words: number) => void) {
  const near = table.near as Near
  const ground = groundOf(table.puzzle, anyPoser(table))
  checkAutomaton(ground, near)
  const checkFilter = createChecker(table, near, ground)
  let words = 0
  for (const depth of near.filters.keys()) {
    words += checkFilter(depth)
    onDepth(depth, words)
  }
  return { states: words, diameter: near.filters.length - 1 }
}

function checkAutomaton({ turns, pieces }: Ground, { automaton }: Near): void {
  const stored = JSON.stringify(automaton)
  for (const make of automataOf(turns, pieces.firsts)) if (JSON.stringify(make()) === stored) return
  throw new Disproof("the automaton is not one of the puzzle's")
}

function createChecker({ puzzle, codes }: Table, { filters }: Near, { poser, goals, pieces }: Ground) {
  const { firsts, colours } = pieces
  const turns = turnsOf(puzzle, true)
  // The filling may have used an automaton that knows less, but never one that knows more.
  const words = wordsOf(fullestAutomaton(turns, firsts), turns)
  const view = new DataView(codes.buffer, codes.byteOffset, codes.length)
  const starts = startsOf(filters)
  const keys = Int32Array.from(pieces.keys.flatMap((row) => [...row]))
  const looks = filters.map(() => goals[0].look.slice())
  const [xs, ys] = [new Int32Array(256), new Int32Array(256)]
  const isSliding = turns.length > 1

  const holds = (depth: number, x: number, y: number) =>
    !(bitsOf(fold(y)) & ~view.getInt32(4 * (starts[depth] + wordOf(x, fold(y), filters[depth])), true))

  function miss(depth: number, { look }: Question): Disproof {
    const state = createNotation(puzzle, poser.alphabet).write(poser.stateOf(look))
    return new Disproof(`the filter of depth ${depth} misses ${state}`)
  }

  function hashChildren(look: Uint8Array, edges: readonly Edge[]): void {
    for (let at = 0; at < edges.length; at++) {
      const { permutation, place } = edges[at].turn
      let [x, y] = [0, 0]
      for (let slot = 0; slot < firsts.length; slot++) {
        if (isSliding && slot === place) continue
        const key = (slot * colours + look[permutation[firsts[slot]]]) << 1
        x ^= keys[key]
        y ^= keys[key | 1]
      }
      xs[at] = x
      ys[at] = y
    }
  }

  function checkBelow(
    look: Uint8Array,
    place: number,
    node: number,
    movesLeft: number,
    depth: number,
  ): number {
    const edges = words[node]
    if (movesLeft > 1) {
      let count = 0
      for (const { turn, next } of edges) {
        count += checkBelow(
          compose(look, turn.permutation, looks[movesLeft]),
          turn.place,
          next,
          movesLeft - 1,
          depth,
        )
      }
      return count
    }
    hashChildren(look, edges)
    for (let at = 0; at < edges.length; at++) {
      if (!holds(depth, xs[at], ys[at]))
        throw miss(depth, turned(turns, { look, place }, edges[at].move) as Question)
    }
    return edges.length
  }

  return (depth: number): number =>
    goals.reduce((count, goal) => {
      if (depth > 0) return count + checkBelow(goal.look, goal.place, goal.place, depth, depth)
      const { x, y } = pieces.measure(goal)
      if (!holds(0, x, y)) throw miss(0, goal)
      return count + 1
    }, 0)
}
