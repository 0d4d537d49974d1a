// Sliding tiles. The blank is a piece, and a move is the swap that its place selects. The chain's first
// level says where the blank is, by a way there from its home, and the rest is the group of round trips.
//
// Renaming the tiles cannot move the target's blank, so a table has a section for each place of it. A
// question is put as if that blank had slid home. Its goal is then the way back out: in section s, the
// index whose first digit is s and whose others are 0.
import { ShortlexError } from '../error.ts'
import { areEqual, compose, identity, invert } from '../permutation.ts'
import { createPlay, isReversible, slidesOf } from '../points.ts'
import type { Look } from '../text/alphabet.ts'
import { labelledAlphabet } from '../text/labels.ts'
import { baseOf, createSifter, elementOf, imagesOf, indexOf, orderOf, thawed } from './chain.ts'
import { createMatcher } from './match.ts'
import { type Cursor, type IndexedSpace, NOWHERE, type Outline } from './space.ts'

/** A cursor is the images of the base, of which the blank's is the first, and here the section. */
const SECTION = 255

export function unindexedSliding({ puzzle, chain: frozen }: Outline) {
  const chain = thawed(frozen)
  const alphabet = labelledAlphabet(puzzle)
  const [home] = chain[0].cell
  const waysOut = chain[0].cosets.map((way) => Uint8Array.from(way))
  const sections = puzzle.targets ? 1 : waysOut.length
  const match = createMatcher(chain, puzzle.pieces)
  const targetAtHome = alphabet.solved.slice()
  return {
    chain,
    sections,
    alphabet,
    covers: puzzle.targets ? ('blank' as const) : ('any' as const),
    countsFromSolved: false,
    isReversible: isReversible(puzzle),
    play: createPlay(puzzle, alphabet.blank),
    sectionOf(from: Look, to: Look): number {
      const section = waysOut.findIndex((way) => to[way[home]] === alphabet.blank)
      if (section >= 0 && section < sections) return section
      // A table of every section also serves a state asked for itself, with its blank anywhere.
      if (sections === waysOut.length && areEqual(from, to)) return 0
      const wayOut = section < 0 ? 'with that target as "solved"' : 'without "targets"'
      throw new ShortlexError(
        'BAD_TARGET',
        `got a target with its blank at a position that this table does not cover: generate one ${wayOut}`,
      )
    },
    /** The digits of the element that turns a state into the target with its blank slid home, if there is one. */
    digitsBetween: (from: Look, to: Look, section: number) =>
      match(from, section ? compose(to, waysOut[section], targetAtHome) : to, 1).at(0),
  }
}

export function slidingSpace(outline: Outline): IndexedSpace {
  const { puzzle } = outline
  const { chain, sections, sectionOf, digitsBetween, ...space } = unindexedSliding(outline)
  const { solved } = space.alphabet
  const sectionSize = orderOf(chain)
  const goalStride = sectionSize + sectionSize / chain[0].cosets.length
  const base = baseOf(chain)
  const sift = createSifter(chain)
  const swap = identity(puzzle.pieces)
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
    ...space,
    size: sections * sectionSize,
    sectionSize,
    // Another target can lie farther, by the way of its blank.
    detour: puzzle.targets ? 0 : puzzle.pieces - 1,
    locate(from, to, into) {
      const section = sectionOf(from, to)
      const digits = digitsBetween(from, to, section)
      if (!digits) return NOWHERE
      const index = section * sectionSize + indexOf(chain, digits)
      seek(index, into)
      return index
    },
    seek,
    forward: slideBy(slidesOf(puzzle)),
    backward: slideBy(slidesOf(puzzle, true)),
    goals: () => Array.from({ length: sections }, (_, section) => section * goalStride),
    isGoal: (index) => index % goalStride === 0,
    start,
    target: space.isReversible ? start : undefined,
  }
}
