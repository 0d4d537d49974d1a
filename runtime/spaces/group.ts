// Any group of moves under which no two arrangements look alike: subgroups, twists, a cube's stickers.
// As for numbered pieces, a question is the permutation that turns one state into the other, and a move
// renames its points. The chain gives it an index, and a cursor is the images of the chain's base.
import { ShortlexError } from '../error.ts'
import { areEqual, compose, invert } from '../permutation.ts'
import { createPlay, generatorsOf } from '../points.ts'
import { labelledAlphabet } from '../text/labels.ts'
import { baseOf, createMatcher, createSifter, elementOf, imagesOf, orderOf, thawed } from './chain.ts'
import { NOWHERE, type Plan, type Space } from './space.ts'

export function groupSpace(plan: Plan): Space {
  const { puzzle } = plan
  const chain = thawed(plan.chain)
  const alphabet = labelledAlphabet(puzzle)
  const { solved } = alphabet
  const size = orderOf(chain)
  const base = baseOf(chain)
  const sift = createSifter(chain)
  const match = createMatcher(chain, solved.length)
  const moves = generatorsOf(puzzle)
  const inverses = moves.map(invert)

  return {
    alphabet,
    size,
    sectionSize: size,
    locate(from, to, into) {
      // Colours that were never the solved state's may hide a symmetry, and then one index is not enough.
      const found = match(from, to, alphabet.colours === solved.length || areEqual(to, solved) ? 1 : 2)
      if (!found.length) return NOWHERE
      if (found.length > 1) {
        throw new ShortlexError(
          'BAD_TARGET',
          'got a target in which pieces look alike, expected one in which none do: generate a table with it as "solved"',
        )
      }
      imagesOf(chain, found[0], base, into)
      return found[0]
    },
    seek: (index, into) => imagesOf(chain, index, base, into),
    forward: (cursor, move, into) => sift(inverses[move], cursor, into),
    backward: (cursor, move, into) => sift(moves[move], cursor, into),
    goal: () => 0,
    start: (index) => compose(solved, invert(elementOf(chain, index, solved.length))),
    target: (index) => compose(solved, elementOf(chain, index, solved.length)),
    play: createPlay(puzzle, undefined),
  }
}
