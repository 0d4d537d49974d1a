// Writes a puzzle for twsearch, so that both programs search the same graph. It gets the form in which
// it is fastest: a set for each orbit, none for pieces that never move, and no twist that is ignored.
import { openTable } from 'shortlex/file'
import { type PuzzleDefinition, readDefinition } from '../../generator/puzzle/definition.ts'
import { areEqual, invert, type Permutation } from '../../runtime/permutation.ts'
import { firstPoints, generatorsOf } from '../../runtime/points.ts'
import { type Orbit, orbitsOf } from '../../runtime/spaces/arrangement.ts'
import { type LabelledAlphabet, labelledAlphabet } from '../../runtime/text/labels.ts'
import { times } from './inputs.ts'

interface PieceSet {
  /** Each piece's first point. */
  points: number[]
  twists: number
  colours: number[]
}

/** twsearch adds each move's powers, or with -q its inverse, so the file must hold neither. */
export function twsOf(definition: PuzzleDefinition, rotations: PuzzleDefinition['moves'] = {}): string {
  const puzzle = readDefinition({ ...definition, add: undefined })
  const alphabet = labelledAlphabet(puzzle)
  const generators = generatorsOf(puzzle)
  const turns = Object.values(rotations).flatMap((turn) =>
    generatorsOf(readDefinition({ ...definition, add: undefined, moves: { turn } })),
  )
  const sets = orbitsOf(puzzle, alphabet)
    .map((orbit) => setOf(orbit, firstPoints(puzzle), alphabet))
    .filter(({ points }) => generators.some((move) => points.some((point) => move[point] !== point)))

  const block = (head: string, rowsOf: (set: PieceSet) => number[][]) => [
    head,
    ...sets.flatMap((set, at) => [`S${at}`, ...rowsOf(set).map((row) => row.join(' '))]),
    'End',
  ]
  const lines = [
    ...sets.map(({ points, twists }, at) => `Set S${at} ${points.length} ${twists}`),
    ...block('Solved', ({ colours }) => [numbered(colours)]),
    ...generators.flatMap((move, at) =>
      generators.slice(0, at).some((other) => areEqual(other, invert(move)))
        ? []
        : block(`MoveTransformation ${puzzle.moves[at].name}m`, (set) => sourcesOf(set, move)),
    ),
    // It knows a rotation by the v in its name.
    ...turns.flatMap((turn, at) => block(`MoveTransformation ${'ABC'[at]}v`, (set) => sourcesOf(set, turn))),
  ]
  return `${lines.join('\n')}\n`
}

/**
 * One ignored twist would make twsearch sort whole states, where otherwise it keeps two bits for each.
 * So such an orbit is written as its points, of which one is marked on each piece whose twist counts.
 */
function setOf({ positions, stock }: Orbit, firsts: number[], { sorts }: LabelledAlphabet): PieceSet {
  const twists = firsts[positions[0] + 1] - firsts[positions[0]]
  const blurred = stock.find(({ sort }) => sort.shades < twists)
  const points = positions.map((position) => firsts[position])
  const pieces = positions.map((position) => sorts[position])
  if (!blurred) return { points, twists, colours: pieces.map(({ colour }) => colour) }
  return {
    points: points.flatMap((first) => times(twists, (twist) => first + twist)),
    twists: 1,
    colours: pieces.flatMap(({ colour, shades }) =>
      times(twists, (twist) => (twist && shades > 1 ? blurred.sort.colour : colour)),
    ),
  }
}

/** The commonest colour comes last, since twsearch's ranks overflow when over 20 alike pieces come first. */
function numbered(colours: number[]): number[] {
  const countOf = (colour: number) => colours.filter((other) => other === colour).length
  const order = [...new Set(colours)].sort((a, b) => countOf(a) - countOf(b))
  return colours.map((colour) => order.indexOf(colour) + 1)
}

/** Where each piece comes from, and by how much it twists. */
function sourcesOf({ points, twists }: PieceSet, move: Permutation): number[][] {
  const sources = points.map((point) => points.findLastIndex((first) => first <= move[point]))
  return twists > 1 ? [sources, points.map((point, at) => move[point] - points[sources[at]])] : [sources]
}

/** Throws unless `twsearch -g` printed the counts that a table has at each depth. */
export function checkCounts(output: string, tablePath: string): void {
  const theirs = Array.from(output.matchAll(/^Dist \d+ cnt ([1-9]\d*)/gm), ([, count]) => count)
  const solver = openTable(tablePath)
  const ours = solver.table.depthCounts
  solver.close()
  if (`${theirs}` !== `${ours}`) throw new Error(`twsearch counts ${theirs}, but the table has ${ours}`)
}
