// Any group of moves under which no two arrangements look alike: subgroups, twists, a cube's stickers.
// As for numbered pieces, a question is the permutation that turns one state into the other, and a move
// renames its points. The chain gives it an index, and a cursor is the images of the chain's base.
import { ShortlexError } from '../error.ts'
import { areEqual, compose, invert } from '../permutation.ts'
import { createPlay, generatorsOf } from '../points.ts'
import type { Look } from '../text/alphabet.ts'
import { labelledAlphabet } from '../text/labels.ts'
import {
  baseOf,
  createSifter,
  elementOf,
  imagesByDigits,
  imagesOf,
  indexOf,
  orderOf,
  thawed,
} from './chain.ts'
import { createMatcher } from './match.ts'
import { type IndexedSpace, NOWHERE, type Outline } from './space.ts'

export function unindexedGroup({ puzzle, chain: frozen }: Outline) {
  const chain = thawed(frozen)
  const alphabet = labelledAlphabet(puzzle)
  const { solved } = alphabet
  const match = createMatcher(chain, solved.length)
  return {
    chain,
    alphabet,
    covers: 'any' as const,
    countsFromSolved: true,
    permutations: generatorsOf(puzzle),
    play: createPlay(puzzle, undefined),
    /** The digits of the one element that turns a state into another, if there is one. */
    digitsBetween(from: Look, to: Look): number[] | undefined {
      // Colours that were never the solved state's may hide a symmetry, and then one element is not enough.
      const found = match(from, to, alphabet.colours === solved.length || areEqual(to, solved) ? 1 : 2)
      if (found.length < 2) return found.at(0)
      if (areEqual(from, to)) return chain.map(() => 0)
      throw new ShortlexError(
        'BAD_TARGET',
        'got a target in which pieces look alike, expected one in which none do: generate a table with it as "solved"',
      )
    },
  }
}

export function groupSpace(outline: Outline): IndexedSpace {
  const { chain, digitsBetween, ...space } = unindexedGroup(outline)
  const { solved } = space.alphabet
  const size = orderOf(chain)
  const base = baseOf(chain)
  const sift = createSifter(chain)
  const moves = space.permutations
  const inverses = moves.map(invert)

  return {
    ...space,
    size,
    sectionSize: size,
    detour: 0,
    locate(from, to, into) {
      const digits = digitsBetween(from, to)
      if (!digits) return NOWHERE
      imagesByDigits(chain, digits, base, into)
      return indexOf(chain, digits)
    },
    seek: (index, into) => imagesOf(chain, index, base, into),
    forward: (cursor, move, into) => sift(inverses[move], cursor, into),
    backward: (cursor, move, into) => sift(moves[move], cursor, into),
    goals: () => [0],
    isGoal: (index) => index === 0,
    start: (index) => compose(solved, invert(elementOf(chain, index, solved.length))),
    target: (index) => compose(solved, elementOf(chain, index, solved.length)),
  }
}
