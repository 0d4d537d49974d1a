// What "add" adds, named as cubers do: a move of order 5 gives R2, R2' and R'.
import { describe } from '../../runtime/error.ts'
import { areEqual, compose, invert, type Permutation } from '../../runtime/permutation.ts'
import { firstPoints, type Positions, permutationOf } from '../../runtime/points.ts'
import { MAX_MOVES } from '../../runtime/table/format.ts'
import type { Move } from '../../runtime/types.ts'
import { badDefinition, tooLarge } from './fault.ts'

export function withAdded(moves: Move[], add: unknown, positions: Positions): Move[] {
  if (add !== 'inverses' && add !== 'powers') {
    throw badDefinition(`got ${describe(add)} for "add", expected "inverses" or "powers"`)
  }
  const all = new Map(moves.map((move) => [move.name, move]))
  for (const move of moves) {
    for (const [suffix, permutation] of powersOf(permutationOf(positions, move), add === 'powers')) {
      const name = move.name + suffix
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

/** Goes both ways round from the move, until the two ways meet. */
function* powersOf(move: Permutation, all: boolean): Generator<[suffix: string, power: Permutation]> {
  for (let times = 1, power = move; ; times++) {
    const inverse = invert(power)
    if (times > 1) yield [`${times}`, power]
    if (areEqual(power, inverse)) return
    yield [times > 1 ? `${times}'` : "'", inverse]
    power = compose(power, move)
    if (!all || areEqual(power, inverse)) return
  }
}

function moveOf(name: string, permutation: Permutation, positions: Positions): Move {
  const firsts = firstPoints(positions).slice(0, -1)
  const sources = firsts.map((point) => firsts.findLastIndex((first) => first <= permutation[point]))
  const twists = sources.map((source, position) => permutation[firsts[position]] - firsts[source])
  return { name, state: sources.map((source) => source + 1), ...(twists.some(Boolean) && { twists }) }
}
