// The spaces without their indexes, for puzzles that have too many. A question is then posed as one look,
// which moves must bring to a goal. Where all pieces differ, each point shows the place that it has in
// the target, so one goal serves every target. Where they look alike, the look is the state itself.
import { type Cell, cellsOf } from '../cells.ts'
import { areEqual, compose, identity, invert, type Permutation } from '../permutation.ts'
import { createPlay, firstPoints, generatorsOf } from '../points.ts'
import { type Random, shuffled } from '../random.ts'
import type { Look } from '../text/alphabet.ts'
import { labelledAlphabet } from '../text/labels.ts'
import { countArrangements, orbitsOf, unindexedArrangement } from './arrangement.ts'
import { factorial } from './cantor.ts'
import { type Chain, imagesByDigits, orderOf } from './chain.ts'
import { unindexedGroup } from './group.ts'
import { unindexedSliding } from './sliding.ts'
import type { Outline, Space } from './space.ts'

export interface Poser extends Space {
  /** The points of each piece. What the first of them shows decides what the others do. */
  readonly cells: readonly Cell[]
  /** How many colours a question can show. */
  readonly colours: number
  /** Nothing if there is surely no way. Throws if the table does not cover the target. */
  pose(from: Look, to: Look): Look | undefined
  /** How many questions lead to the solved state. */
  readonly size: number
  /** Whether each of those has an answer. */
  readonly isConnected: boolean
  /** One of them, each as likely as any other. */
  guess(random: Random): Look
  /** The state that a question takes to the solved state, or one that lies as far from that. */
  stateOf(question: Look, fromSolved?: boolean): Look
}

export function cantorPoser({ puzzle }: Outline): Poser {
  const alphabet = labelledAlphabet(puzzle)
  const permutations = generatorsOf(puzzle)
  return {
    ...renaming(alphabet.solved, true),
    alphabet,
    covers: 'any',
    countsFromSolved: true,
    permutations,
    play: createPlay(puzzle, undefined),
    pose: placesIn,
    size: factorial(puzzle.pieces),
    isConnected: true,
    guess: (random) => Uint8Array.from(shuffled([...alphabet.solved], random)),
  }
}

export function groupPoser(outline: Outline): Poser {
  const { chain, digitsBetween, ...space } = unindexedGroup(outline)
  const { solved } = space.alphabet
  return {
    ...space,
    ...renaming(solved, true),
    ...elementsOf(chain, solved.length),
    cells: cellsOf(space.permutations),
    pose(from, to) {
      const digits = digitsBetween(from, to)
      return digits && inverseOf(chain, digits, solved.length)
    },
    isConnected: true,
  }
}

export function slidingPoser(outline: Outline): Poser {
  const { chain, sectionOf, digitsBetween, ...space } = unindexedSliding(outline)
  const { solved } = space.alphabet
  return {
    ...space,
    ...renaming(solved, false),
    ...elementsOf(chain, solved.length),
    pose: (from, to) => digitsBetween(from, to, sectionOf(from, to)) && placesIn(from, to),
    isConnected: space.isReversible,
  }
}

export function arrangementPoser(outline: Outline): Poser {
  const { checkTarget, ...space } = unindexedArrangement(outline)
  const { solved, sorts, colours, paint } = space.alphabet
  const firsts = firstPoints(outline.puzzle)
  const orbits = orbitsOf(outline.puzzle, space.alphabet)
  const sortOf = [...new Set(sorts)].flatMap(({ colour, shades }) => new Array<number>(shades).fill(colour))
  const stockOf = (look: Look) =>
    orbits.flatMap(({ positions }) => positions.map((position) => sortOf[look[firsts[position]]]).sort())
  const stock = stockOf(solved)
  return {
    ...space,
    cells: sorts.map((_, position) => [
      ...identity(solved.length).subarray(firsts[position], firsts[position + 1]),
    ]),
    colours,
    pose(from, to) {
      checkTarget(to)
      return areEqual(stockOf(from), stock) ? from.slice() : undefined
    },
    size: Number(countArrangements(orbits)),
    isConnected: false,
    guess(random) {
      const look = solved.slice()
      for (const { positions } of orbits) {
        shuffled(positions, random).forEach((source, at) => {
          paint(sorts[source].colour + random(sorts[source].shades), positions[at], look)
        })
      }
      return look
    },
    stateOf: (question) => question,
  }
}

/** For pieces that all differ. Unless they slide, a question's inverse is as long a way from the solved state. */
function renaming(solved: Look, inverts: boolean) {
  return {
    cells: Array.from(solved, (_, point) => [point]),
    colours: solved.length,
    stateOf: (question: Look, fromSolved?: boolean) =>
      compose(solved, fromSolved && inverts ? invert(question) : question),
  }
}

function elementsOf(chain: Chain, points: number) {
  const guess = (random: Random) =>
    inverseOf(
      chain,
      chain.map(({ cosets }) => random(cosets.length)),
      points,
    )
  return { size: orderOf(chain), guess }
}

function inverseOf(chain: Chain, digits: number[], points: number): Permutation {
  const element = identity(points)
  return invert(imagesByDigits(chain, digits, element, element))
}

function placesIn(from: Look, to: Look): Look {
  return compose(invert(to), from)
}
