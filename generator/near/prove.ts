// The proof of a `near` table: its automaton spells every smallest word, and no filter misses a state. It
// shares the finding of automata with the generator. It shares neither the tree nor the carries: it turns
// whole looks, and hashes what it then sees.
import { bitsOf, filterWordOf, fold, startsOf } from '../../runtime/layouts/near/filters.ts'
import { type Ground, groundOf } from '../../runtime/layouts/near/ground.ts'
import { anyPoser } from '../../runtime/layouts/near/posers.ts'
import { type Question, turned, turnsOf } from '../../runtime/layouts/near/turns.ts'
import { wordsOf } from '../../runtime/layouts/near/words.ts'
import { compose } from '../../runtime/permutation.ts'
import type { Look } from '../../runtime/text/alphabet.ts'
import { createNotation } from '../../runtime/text/state.ts'
import type { Near, Table } from '../../runtime/types.ts'
import { Disproof } from '../verify/disproof.ts'
import { automataOf, fullestAutomaton } from './automaton.ts'

/** Hashes are looked up this many at a time, so that their cache misses overlap. */
const BATCH = 1024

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
  const movedSlots = turns.map((row) =>
    row.map((turn) =>
      Uint8Array.from(firsts.keys()).filter((slot) => turn?.permutation[firsts[slot]] !== firsts[slot]),
    ),
  )
  const [offsets, masks] = [new Int32Array(BATCH), new Int32Array(BATCH)]
  let [pending, noted] = [0, 0]

  function note(depth: number, x: number, y: number): void {
    offsets[pending] = 4 * (starts[depth] + filterWordOf(x, fold(y), filters[depth]))
    masks[pending++] = bitsOf(fold(y))
    noted++
  }

  function holdsAll(): boolean {
    let missing = 0
    for (let at = 0; at < pending; at++) missing |= masks[at] & ~view.getInt32(offsets[at], true)
    pending = 0
    return missing === 0
  }

  /** Undoes the words from a node on. Returns the question at which a full batch was found wanting. */
  function descend(
    look: Look,
    place: number,
    x: number,
    y: number,
    node: number,
    left: number,
    depth: number,
    batch: number,
  ): Question | undefined {
    const [before, edges] = [turns.length > 1 ? place : -1, words[node]]
    for (let edge = 0; edge < edges.length; edge++) {
      const { move, turn, next } = edges[edge]
      const { permutation } = turn
      const after = before < 0 ? -1 : turn.place
      const slots = movedSlots[place][move]
      let childX = x
      let childY = y
      for (let at = 0; at < slots.length; at++) {
        const slot = slots[at]
        const gone = (slot * colours + look[firsts[slot]]) << 1
        const come = (slot * colours + look[permutation[firsts[slot]]]) << 1
        // The blank has no key, before the turn or after it.
        childX ^= (slot === before ? 0 : keys[gone]) ^ (slot === after ? 0 : keys[come])
        childY ^= (slot === before ? 0 : keys[gone | 1]) ^ (slot === after ? 0 : keys[come | 1])
      }
      if (left > 1) {
        const child = compose(look, permutation, looks[left])
        const missed = descend(child, turn.place, childX, childY, next, left - 1, depth, batch)
        if (missed) return missed
      } else {
        note(depth, childX, childY)
        if (pending === batch && !holdsAll()) return turned(turns, { look, place }, move)
      }
    }
    return undefined
  }

  function missedFrom(goal: Question, depth: number, batch: number): Question | undefined {
    const { x, y } = pieces.measure(goal)
    if (depth === 0) note(0, x, y)
    const missed =
      depth > 0 ? descend(goal.look, goal.place, x, y, goal.place, depth, depth, batch) : undefined
    return missed ?? (holdsAll() ? undefined : goal)
  }

  return (depth: number): number => {
    noted = 0
    for (const goal of goals) {
      // Only a batch of one tells which state it is.
      const missed = missedFrom(goal, depth, BATCH) && missedFrom(goal, depth, 1)
      if (!missed) continue
      const state = createNotation(puzzle, poser.alphabet).write(poser.stateOf(missed.look))
      throw new Disproof(`the filter of depth ${depth} misses ${state}`)
    }
    return noted
  }
}
