// The neighbours of arrangements, from the space's own dictionary, but without reading whole states. A move
// only exchanges pieces between the first position that it changes and the last. So before and after those
// the dictionary is at the same nodes as for the state itself, and adds the same to the index. That holds
// orbit by orbit, and states come in order, so what a move does to all but the last orbit seldom changes.
import { identity, type Permutation, swapped } from '../../runtime/permutation.ts'
import { firstPoints, generatorsOf, slidesOf } from '../../runtime/points.ts'
import { createDictionary, orbitsOf } from '../../runtime/spaces/arrangement.ts'
import { NOWHERE } from '../../runtime/spaces/space.ts'
import { labelledAlphabet } from '../../runtime/text/labels.ts'
import type { Puzzle } from '../../runtime/types.ts'
import type { Neighbours } from './by-state.ts'

/** The positions from one up to another, in the dictionary's order. */
type Span = readonly [first: number, end: number]

interface Change {
  /** Where its part of `sources` starts. */
  readonly row: number
  /** What it changes before the last orbit, and in it. */
  readonly head: Span
  readonly tail: Span
  /** What it adds to the index in its head, and for which start of the last orbit that is known. */
  headGain: number
  knownFor: number
}

export function arrangementNeighbours(puzzle: Puzzle): Neighbours {
  const alphabet = labelledAlphabet(puzzle)
  const { paint, blank } = alphabet
  const orbits = orbitsOf(puzzle, alphabet)
  const { size, width, root, before, ...dictionary } = createDictionary(orbits, alphabet.colours)
  /** A node is known by where its entries start. */
  const next = dictionary.next.map((node) => node * width)
  const positions = Uint8Array.from(orbits.flatMap((orbit) => orbit.positions))
  const { length } = positions
  const lastOrbit = length - orbits[orbits.length - 1].positions.length
  const firsts = firstPoints(puzzle)
  const points = positions.map((position) => firsts[position])
  const state = alphabet.solved.slice()
  /** Before each position: the node, and the indexes that are still possible, from a start up to an end. */
  const nodes = new Int32Array(length + 1).fill(root * width)
  const [starts, ends] = [new Float64Array(length + 1), new Float64Array(length + 1)]
  ends[0] = size

  const rows: Uint8Array[] = []
  function changeOf(move: Permutation): Change {
    const changed = [...points.keys()].filter((at) => move[points[at]] !== points[at])
    const spanOf = (list: number[]): Span => (list.length ? [list[0], list[list.length - 1] + 1] : [0, 0])
    return {
      row: (rows.push(points.map((point) => move[point])) - 1) * length,
      head: spanOf(changed.filter((at) => at < lastOrbit)),
      tail: spanOf(changed.filter((at) => at >= lastOrbit)),
      headGain: 0,
      knownFor: NOWHERE,
    }
  }

  /** By move, and by the place of the blank, which is 0 where there is none. */
  function tabulate(backwards: boolean): (Change | undefined)[][] {
    if (blank === undefined) return generatorsOf(puzzle, backwards).map((move) => [changeOf(move)])
    return slidesOf(puzzle, backwards).map((slide) =>
      Array.from(slide, (to, from) => (to < 0 ? undefined : changeOf(swapped(identity(length), from, to)))),
    )
  }

  const [forwards, backwards] = [tabulate(false), tabulate(true)]
  /** For each change and each position: the point that it takes its colour from. */
  const sources = Uint8Array.from(rows.flatMap((row) => [...row]))
  let place = 0

  /** Keeps the beginning that the index shares with the last. */
  function seek(index: number): void {
    let at = length
    while (index < starts[at] || index >= ends[at]) at--
    for (; at < length; at++) {
      const node = nodes[at]
      const start = starts[at]
      let entry = node + width - 1
      let end = ends[at]
      for (; next[entry] < 0 || start + before[entry] > index; entry--) {
        if (next[entry] >= 0) end = start + before[entry]
      }
      paint(entry - node, positions[at], state)
      nodes[at + 1] = next[entry]
      starts[at + 1] = start + before[entry]
      ends[at + 1] = end
    }
    if (blank !== undefined) place = state.indexOf(blank)
  }

  function gainIn(span: Span, row: number): number {
    let gain = starts[span[0]] - starts[span[1]]
    for (let at = (row + span[0]) | 0, end = row + span[1], node = nodes[span[0]]; at < end; at++) {
      const entry = (node + state[sources[at]]) | 0
      gain += before[entry]
      node = next[entry]
    }
    return gain
  }

  function indexAfter(change: Change | undefined): number {
    if (!change) return NOWHERE
    if (change.knownFor !== starts[lastOrbit]) {
      change.headGain = gainIn(change.head, change.row)
      change.knownFor = starts[lastOrbit]
    }
    return starts[length] + change.headGain + gainIn(change.tail, change.row)
  }

  return {
    seek,
    forward: (move) => indexAfter(forwards[move][place]),
    countWays: () => backwards.length,
    backward: (move) => indexAfter(backwards[move][place]),
  }
}
