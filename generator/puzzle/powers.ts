// What "add" adds, named as cubers do: a move of order 5 gives R2, R2' and R'.
import { describe, tooLarge } from '../../runtime/error.ts'
import { areEqual, compose, invert, type Permutation } from '../../runtime/permutation.ts'
import { firstPoints, type Positions, permutationOf } from '../../runtime/points.ts'
import { MAX_MOVES } from '../../runtime/table/format.ts'
import type { Move } from '../../runtime/types.ts'
import { badDefinition } from './fault.ts'

export type Named = [name: string, move: Permutation]

export function withAdded(moves: Move[], add: unknown, positions: Positions): Move[] {
  if (add !== 'inverses' && add !== 'powers') {
    throw badDefinition(`got ${describe(add)} for "add", expected "inverses" or "powers"`)
  }
  const all = new Map(moves.map((move) => [move.name, move]))
  for (const move of moves) {
    const powers = listPowers(move.name, permutationOf(positions, move), add === 'inverses')
    for (const [name, permutation] of powers.slice(1)) {
      if (all.has(name)) {
        throw badDefinition(`got the name ${describe(name)} twice, once from "add": rename or drop that move`)
      }
      all.set(name, moveOf(name, permutation, positions))
      if (all.size > MAX_MOVES) {
        throw tooLarge(`got more than ${MAX_MOVES} moves with their ${add}, expected at most that: drop some`)
      }
    }
  }
  return [...all.values()]
}

/**
 * The move comes first, and the list stops once it is too long for any definition. `amount` says that the
 * move is itself that power of the one called `base`.
 */
export function listPowers(base: string, move: Permutation, inverseAlone: boolean, amount = 1): Named[] {
  const inverse = invert(move)
  const powers = [move]
  for (let last = move; !areEqual(last, inverse) && powers.length <= MAX_MOVES; powers.push(last)) {
    last = inverseAlone ? inverse : compose(last, move)
  }
  return powers.map((power, index) => {
    const forwards = index + 1
    const backwards = powers.length - index
    const turns = amount * Math.min(forwards, backwards)
    return [`${base}${turns > 1 ? turns : ''}${backwards < forwards ? "'" : ''}`, power]
  })
}

function moveOf(name: string, permutation: Permutation, positions: Positions): Move {
  const firsts = firstPoints(positions).slice(0, -1)
  const sources = firsts.map((point) => firsts.findLastIndex((first) => first <= permutation[point]))
  const twists = sources.map((source, position) => permutation[firsts[position]] - firsts[source])
  return { name, state: sources.map((source) => source + 1), ...(twists.some(Boolean) && { twists }) }
}
