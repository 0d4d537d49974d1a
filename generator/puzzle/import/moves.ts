// Chooses the moves to search with, as twsearch does: each with all its powers, or with its inverse alone.
import { badArgument } from '../../../runtime/arguments.ts'
import { describe, printable } from '../../../runtime/error.ts'
import { areEqual, type Permutation } from '../../../runtime/permutation.ts'
import { MAX_MOVES } from '../../../runtime/table/format.ts'
import { listPowers, type Named } from '../powers.ts'
import { evaluator, findPower } from './algorithm.ts'
import { type ForeignPuzzle, fault } from './foreign.ts'
import type { Points } from './points.ts'
import { checkRotations, soundsLikeRotation } from './rotations.ts'

export interface Choice {
  listed: Named[]
  add?: 'inverses' | 'powers'
  /** The moves that were left out as turns of the whole puzzle. */
  rotations: string[]
}

export function chooseMoves(
  { moves }: ForeignPuzzle,
  points: Points,
  names: readonly string[] | undefined,
  quarter: boolean | undefined,
): Choice {
  const evaluate = evaluator(moves, points)
  const all = new Map<string, Permutation>()
  const generators: Named[] = []
  const skipped: Named[] = []
  // `add` refuses a name that is taken, and would call the square of R2 "R22".
  let canAdd = true

  for (const name of names ?? moves.keys()) {
    const power = findPower(moves, name)
    if (!power?.amount) {
      const known = printable([...moves.keys()].slice(0, MAX_MOVES).join(' '))
      throw badArgument(`got the move ${describe(name)}, expected one of ${known}, or a power of one`)
    }
    const generator = { base: power.base, amount: Math.abs(power.amount) }
    // Even a move that is not searched with is worked out, so that a fault in it is reported.
    const move = evaluate(generator)
    const source = moves.get(name)
    if (!names && source && 'isAlias' in source && source.isAlias) continue
    if (!names && soundsLikeRotation(name, moves)) {
      skipped.push([name, move])
      continue
    }

    const family = listPowers(generator.base, move, !!quarter, generator.amount)
    generators.push(family[0])
    if (generator.amount > 1 && family.length > 1) canAdd = false
    for (const [name, move] of family) {
      const namesake = all.get(name)
      if (namesake && !areEqual(namesake, move)) {
        throw fault(`move ${describe(name)}`, 'a move and a different power with this name', 'one of them')
      }
      if (namesake) canAdd = false
      all.set(name, move)
    }
    if (all.size > MAX_MOVES) {
      const expected = `at most ${MAX_MOVES}: choose fewer${quarter ? '' : ', or count quarter turns'}`
      throw fault(`move ${describe(name)}`, 'too many moves with its powers', expected, 'TOO_LARGE')
    }
  }
  if (!all.size)
    throw fault(
      'the file',
      'no moves but rotations and aliases',
      'one to search with, listed as "moves" or after --moves',
    )
  checkRotations(skipped, generators)
  const rotations = skipped.map(([name]) => name)
  if (!canAdd || all.size === generators.length) return { listed: [...all], rotations }
  return { listed: generators, add: quarter ? 'inverses' : 'powers', rotations }
}
