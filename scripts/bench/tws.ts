// Writes a puzzle for twsearch, so that both programs search the same graph.
import { type PuzzleDefinition, readDefinition } from '../../generator/puzzle/definition.ts'
import { areEqual, invert } from '../../runtime/permutation.ts'
import { generatorsOf } from '../../runtime/points.ts'
import { times } from './inputs.ts'

/** twsearch adds each move's powers, or with -q its inverse, so the file must hold neither. */
export function twsOf(definition: PuzzleDefinition): string {
  const puzzle = readDefinition({ ...definition, add: undefined })
  const { pieces, twists = times(pieces, () => 1), solved = times(pieces, String) } = puzzle
  const sets = [...new Set(twists)].map((ways) => ({
    ways,
    positions: times(pieces, Number).filter((at) => twists[at] === ways),
  }))
  const generators = generatorsOf(puzzle)
  const moves = puzzle.moves.filter(
    (_, at) => !generators.slice(0, at).some((other) => areEqual(other, invert(generators[at]))),
  )

  type Entry = (position: number, positions: number[]) => unknown
  const block = (head: string, piece: Entry, twist: Entry) => [
    head,
    ...sets.flatMap(({ ways, positions }) => [
      `S${ways}`,
      ...(ways > 1 ? [piece, twist] : [piece]).map((entry) =>
        positions.map((at) => entry(at, positions)).join(' '),
      ),
    ]),
    'End',
  ]
  return `${[
    ...sets.map(({ ways, positions }) => `Set S${ways} ${positions.length} ${ways}`),
    ...block(
      'Solved',
      (at, positions) => [...new Set(positions.map((other) => solved[other]))].indexOf(solved[at]) + 1,
      (at) => (solved[at].endsWith('?') ? '?' : 0),
    ),
    ...moves.flatMap((move) =>
      block(
        `MoveTransformation ${move.name}m`,
        (at, positions) => positions.indexOf(move.state[at] - 1),
        (at) => move.twists?.[at] ?? 0,
      ),
    ),
  ].join('\n')}\n`
}
