// Sliding tiles. The blank is a piece, and a move is the swap that its place selects. The chain's first
// level says where the blank is, by a way there from its home, and the rest is the group of round trips.
//
// Renaming the tiles cannot move the target's blank, so a table has a section for each place of it. A
// question is put as if that blank had slid home. Its goal is then the way back out: in section s, the
// index whose first digit is s and whose others are 0.
import { ShortlexError } from '../error.ts'
import { compose, identity, invert } from '../permutation.ts'
import { createPlay, isReversible, slidesOf } from '../points.ts'
import { labelledAlphabet } from '../text/labels.ts'
import { baseOf, createMatcher, createSifter, elementOf, imagesOf, orderOf, thawed } from './chain.ts'
import { type Cursor, NOWHERE, type Plan, type Space } from './space.ts'

/** A cursor is the images of the base, of which the blank's is the first, and here the section. */
const SECTION = 255

export function slidingSpace(plan: Plan): Space {
  const { puzzle } = plan
  const chain = thawed(plan.chain)
  const alphabet = labelledAlphabet(puzzle)
  const { solved, blank } = alphabet
  const [home] = chain[0].cell
  const waysOut = chain[0].cosets.map((way) => Uint8Array.from(way))
  const sections = puzzle.targets ? 1 : waysOut.length
  const sectionSize = orderOf(chain)
  const base = baseOf(chain)
  const sift = createSifter(chain)
  const match = createMatcher(chain, puzzle.pieces)
  const swap = identity(puzzle.pieces)
  const targetAtHome = solved.slice()
  const start = (index: number) => compose(solved, invert(elementOf(chain, index, puzzle.pieces)))

  function seek(index: number, into: Cursor): void {
    into[SECTION] = Math.floor(index / sectionSize)
    imagesOf(chain, index - into[SECTION] * sectionSize, base, into)
  }

  const slideBy = (slides: Int16Array[]) => (cursor: Cursor, move: number, into: Cursor) => {
    const place = cursor[0]
    const next = slides[move][place]
    if (!(next >= 0)) return NOWHERE
    swap[place] = next
    swap[next] = place
    const index = sift(swap, cursor, into)
    swap[place] = place
    swap[next] = next
    into[SECTION] = cursor[SECTION]
    return cursor[SECTION] * sectionSize + index
  }

  return {
    alphabet,
    size: sections * sectionSize,
    sectionSize,
    locate(from, to, into) {
      const section = waysOut.findIndex((way) => to[way[home]] === blank)
      if (section < 0 || section >= sections) {
        const wayOut = section < 0 ? 'with that target as "solved"' : 'without "targets"'
        throw new ShortlexError(
          'BAD_TARGET',
          `got a target with its blank at a position that this table does not cover: generate one ${wayOut}`,
        )
      }
      const within = match(from, section ? compose(to, waysOut[section], targetAtHome) : to, 1).at(0)
      if (within === undefined) return NOWHERE
      seek(section * sectionSize + within, into)
      return section * sectionSize + within
    },
    seek,
    forward: slideBy(slidesOf(puzzle)),
    backward: slideBy(slidesOf(puzzle, true)),
    goal: (index) => Math.floor(index / sectionSize) * (sectionSize + sectionSize / waysOut.length),
    start,
    target: isReversible(puzzle) ? start : undefined,
    play: createPlay(puzzle, blank),
  }
}
