// The neighbours of arrangements, from the space's own dictionary, but without reading whole states. A move
// only exchanges pieces between the first position that it changes and the last. So before and after those
// the dictionary is at the same nodes as for the state itself, and adds the same to the index.
import { identity, invert, type Permutation, swapped } from '../../runtime/permutation.ts'
import { firstPoints, generatorsOf, slidesOf } from '../../runtime/points.ts'
import { createDictionary, orbitsOf } from '../../runtime/spaces/arrangement.ts'
import { NOWHERE } from '../../runtime/spaces/space.ts'
import { labelledAlphabet } from '../../runtime/text/labels.ts'
import type { Puzzle } from '../../runtime/types.ts'
import type { Steps } from './by-state.ts'

/** In the dictionary's order, the positions from `first` up to `end` take their colours from these points. */
interface Change {
  readonly sources: Uint8Array
  readonly first: number
  readonly end: number
}

export function arrangementSteps(puzzle: Puzzle): Steps {
  const alphabet = labelledAlphabet(puzzle)
  const { paint, blank } = alphabet
  const orbits = orbitsOf(puzzle, alphabet)
  const { size, width, root, before, next } = createDictionary(orbits, alphabet.colours)
  const positions = Uint8Array.from(orbits.flatMap((orbit) => orbit.positions))
  const { length } = positions
  const firsts = firstPoints(puzzle)
  const points = positions.map((position) => firsts[position])
  const state = alphabet.solved.slice()
  /** Before each position: the node, and the indexes that are still possible, from a start up to an end. */
  const nodes = new Int32Array(length + 1).fill(root)
  const [starts, ends] = [new Float64Array(length + 1), new Float64Array(length + 1)]
  ends[0] = size

  function changeOf(move: Permutation): Change {
    const sources = points.map((point) => move[point])
    const isChanged = (source: number, at: number) => source !== points[at]
    return {
      sources,
      first: Math.max(0, sources.findIndex(isChanged)),
      end: sources.findLastIndex(isChanged) + 1,
    }
  }

  /** By move, and by the place of the blank, which is 0 where there is none. */
  function tabulate(backwards: boolean): (Change | undefined)[][] {
    if (blank === undefined)
      return generatorsOf(puzzle).map((move) => [changeOf(backwards ? invert(move) : move)])
    return slidesOf(puzzle, backwards).map((slide) =>
      Array.from(slide, (to, from) => (to < 0 ? undefined : changeOf(swapped(identity(length), from, to)))),
    )
  }

  const [forwards, backwards] = [tabulate(false), tabulate(true)]
  let place = 0

  /** Keeps the beginning that the index shares with the last. */
  function seek(index: number): void {
    let at = length
    while (index < starts[at] || index >= ends[at]) at--
    for (; at < length; at++) {
      const row = nodes[at] * width
      let [colour, end] = [width - 1, ends[at]]
      for (; ; colour--) {
        if (next[row + colour] === NOWHERE) continue
        const start = starts[at] + before[row + colour]
        if (start <= index) break
        end = start
      }
      paint(colour, positions[at], state)
      nodes[at + 1] = next[row + colour]
      starts[at + 1] = starts[at] + before[row + colour]
      ends[at + 1] = end
    }
    if (blank !== undefined) place = state.indexOf(blank)
  }

  function indexAfter(change: Change | undefined): number {
    if (!change) return NOWHERE
    const { sources, first, end } = change
    let index = starts[first] + starts[length] - starts[end]
    for (let at = first, node = nodes[first]; at < end; at++) {
      const entry = (Math.imul(node, width) + state[sources[at]]) | 0
      index += before[entry]
      node = next[entry]
    }
    return index
  }

  return {
    seek,
    forward: (move) => indexAfter(forwards[move][place]),
    countWays: () => backwards.length,
    backward: (move) => indexAfter(backwards[move][place]),
  }
}
