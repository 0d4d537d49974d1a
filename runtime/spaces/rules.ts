// A puzzle that was written as rules. They ran when the table was made, which lists every state that they
// reached and the moves between those. A state is a text that means nothing here, and its index is its
// place in the list. To all else, such a puzzle has one position, and the text is the piece on it.
import { brokenTable, describe, ShortlexError } from '../error.ts'
import { readNumber, widthBelow, writeNumber } from '../table/numbers.ts'
import type { Look } from '../text/alphabet.ts'
import type { Listing, State } from '../types.ts'
import { openGraph, reversed } from './graph.ts'
import { openLexicon } from './lexicon.ts'
import { type Cursor, type IndexedSpace, NOWHERE, type Outline } from './space.ts'

/** States are printed as they are, so none may hold what ends a line, steers a terminal or is lost in UTF-8. */
export function isStateLine(text: unknown): text is string {
  return (
    typeof text === 'string' && !/(?!\t)[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029\ufeff\ufffd]/u.test(text)
  )
}

/** It has no goal but the first, until `withGoals` gives it the rest. */
export function rulesSpace(outline: Outline): IndexedSpace {
  const listing = outline.listing as Listing
  const { indexOf, textAt } = openLexicon(listing.states)
  const moves = openGraph(listing.moves)
  const { size, find, targetOf } = moves
  /** Only drawing, searching and proving go backwards. */
  let waysIn: ReturnType<typeof reversed> | undefined

  // A state and a cursor are both the index, in bytes.
  const width = widthBelow(size)
  const indexIn = (state: Look) => readNumber(state, 0, width)
  function seek(index: number, into: Cursor): number {
    if (index !== NOWHERE) writeNumber(into, 0, width, index)
    return index
  }

  function start(index: number): Look {
    const state = new Uint8Array(width)
    seek(index, state)
    return state
  }

  function forward(cursor: Cursor, move: number, into: Cursor): number {
    const index = indexIn(cursor)
    const arc = find(index, move)
    return arc === NOWHERE ? NOWHERE : seek(targetOf(index, arc), into)
  }

  function write(state: Look): string {
    const text = textAt(indexIn(state))
    if (isStateLine(text)) return text
    throw brokenTable()
  }

  const goal = indexIn(outline.goals as Uint8Array)
  const solved = start(goal)
  const put = (text: string, into: Look) => seek(indexOf(text), into) !== NOWHERE

  /** White space may be part of a state, so it is dropped only from a text that is none with it. */
  function read(state: State, into: Look): Look {
    if (typeof state === 'string' && (put(state, into) || put(state.trim(), into))) return into
    const expected = `the text of a state that the starts reach, such as ${describe(write(solved))}`
    throw new ShortlexError('BAD_STATE', `got ${describe(state)}, expected ${expected}`)
  }

  return {
    alphabet: {
      solved,
      isTerse: false,
      put: (piece, _, state) => put(`${piece}`, state),
      miscount: () => undefined,
      spell: (state) => [write(state)],
      write,
      notation: {
        read,
        write,
        // Nothing tells where a state ends, so it takes all that is left.
        scan(text, at, into) {
          read(text.slice(at), into)
          return text.length
        },
      },
    },
    covers: 'goals',
    countsFromSolved: false,
    play: (state, move, into) => forward(state, move, into) !== NOWHERE,
    size,
    sectionSize: size,
    detour: 0,
    locate: (from, _, into) => seek(indexIn(from), into),
    seek,
    forward,
    movesInto(cursor) {
      waysIn ??= reversed(moves)
      const index = indexIn(cursor)
      return waysIn.labels.subarray(waysIn.firsts[index], waysIn.firsts[index + 1])
    },
    backward(cursor, way, into) {
      waysIn ??= reversed(moves)
      return seek(waysIn.sources[waysIn.firsts[indexIn(cursor)] + way], into)
    },
    goals: () => [goal],
    isGoal: (index) => index === goal,
    start,
  }
}
