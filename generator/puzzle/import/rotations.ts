// A file does not mark its turns of the whole puzzle. Their names hint at them, but a group's generators
// are often called x and y too, so the hint is put to a test: seen after a rotation, each move is still a move.
import { describe } from '../../../runtime/error.ts'
import { areEqual, compose, invert, type Permutation } from '../../../runtime/permutation.ts'
import { createGroup } from '../group.ts'
import { listPowers, type Named } from '../powers.ts'
import { type ForeignPuzzle, fault } from './foreign.ts'

/** The names that twsearch knows, and a move's own name before a `v`, as in cubing.js's Pyraminx. */
export function soundsLikeRotation(name: string, moves: ForeignPuzzle['moves']): boolean {
  return /^([xyz][2']?|[A-Z_]+v)$/.test(name) || (name.endsWith('v') && moves.has(name.slice(0, -1)))
}

/** Refuses to leave out a move that is a rotation only in name. */
export function checkRotations(rotations: Named[], generators: Named[]): void {
  const moves = generators.map(([, move]) => move)
  const powers = new Set(moves.flatMap((move) => listPowers('', move, false).map(([, power]) => `${power}`)))
  for (const [name, rotation] of rotations) {
    const carried = moves.map((move) => compose(compose(rotation, move), invert(rotation)))
    // Any move passes that test if its order among the others does not matter, as with a switch of its own.
    const carriesNone = carried.every((move, at) => areEqual(move, moves[at]))
    if (carriesNone ? isMadeOf(rotation, moves) : carried.every((move) => powers.has(`${move}`))) continue
    throw fault(
      `move ${describe(name)}`,
      "a rotation's name for a move that does not carry the others onto each other",
      'a list of the moves to search with, as "moves" or after --moves',
    )
  }
}

function isMadeOf(move: Permutation, moves: Permutation[]): boolean {
  return createGroup(moves, [Array.from(move, (_, point) => [point])]).has(move)
}
