// Decides, from the puzzle alone, how its states are numbered, and refuses one that no table can hold.

import { type ShortlexError, tooLarge } from '../../runtime/error.ts'
import { areEqual, compose, invert } from '../../runtime/permutation.ts'
import { generatorsOf } from '../../runtime/points.ts'
import { countArrangements, orbitsOf } from '../../runtime/spaces/arrangement.ts'
import { createMatcher } from '../../runtime/spaces/match.ts'
import type { Outline } from '../../runtime/spaces/space.ts'
import { knownPuzzle } from '../../runtime/table/fields.ts'
import { MAX_DEPTH } from '../../runtime/table/format.ts'
import type { Look } from '../../runtime/text/alphabet.ts'
import { labelledAlphabet } from '../../runtime/text/labels.ts'
import type { Puzzle } from '../../runtime/types.ts'
import { grouped } from '../numbers.ts'
import { locateGoals } from './goal-list.ts'
import { type Reach, reachOf } from './reach.ts'

/** Matching colours can take exponential time. An outline gives it this many steps, a tenth of a second or so. */
const MAX_STEPS = 200_000
const MAX_COUNTED_COSETS = 1500
/** Past about 100 pieces, a chain would be most of a file. A `near` table then goes without, and cannot rule a state out. */
const MAX_CHAIN_NUMBERS = 2 ** 19

/** `most` is how many indexes the table may have. */
export function outlineOf(source: Puzzle, most: number): Outline {
  const { puzzle: withGoals, ...numbering } = unindexedOutlineOf(source, most)
  const { goals, ...puzzle } = withGoals
  const outline = { puzzle, ...numbering }
  return goals ? { ...outline, goals: locateGoals(outline, goals) } : outline
}

/** The same with its goals still as text. A `near` table may have any number of indexes, since it uses none. */
export function unindexedOutlineOf(puzzle: Puzzle, most = Infinity): Outline {
  // With goals no question has a target, so sliding tiles need no section for each place of its blank.
  const hasOneSection = puzzle.goals && puzzle.blank !== undefined
  return numberingOf(hasOneSection ? knownPuzzle({ ...puzzle, targets: 'solved' }) : puzzle, most)
}

function numberingOf(puzzle: Puzzle, most: number): Outline {
  const alphabet = labelledAlphabet(puzzle)
  const { solved, colours } = alphabet
  const reach = reachOf(puzzle)
  const { order } = reach
  const isSliding = puzzle.blank !== undefined
  const hasChain = reach.cosets * solved.length <= MAX_CHAIN_NUMBERS
  const refuse = (got: string, wayOut = 'track fewer pieces by giving the others one label in "solved"') =>
    tooLarge(
      `got ${got}, expected at most ${grouped(most)}: ${wayOut}, or give maxBytes (--max-bytes 64M) for a table that searches`,
    )

  if (colours === solved.length) {
    if (order > most) throw refuse(`${grouped(order)} states`)
    // The search would find this out too, but only after hours of depths with two states each.
    if (order > 2 * MAX_DEPTH + 1 && most < Infinity && !isSliding && isOneCycle(puzzle)) throw tooDeep()
    const orders = solved.reduce((product, _, at) => product * BigInt(at + 1), 1n)
    if (!puzzle.solved && !puzzle.twists && order === orders) return { puzzle }
    if (!hasChain) return isSliding ? { puzzle, space: 'arrangement' } : { puzzle }
    const chain = reach.chain()
    if (!isSliding) return { puzzle, space: 'group', chain }
    const targets = puzzle.targets ? 1 : chain[0].cosets.length
    if (Number(order) * targets <= most) return { puzzle, space: 'sliding', chain }
    const got = `${grouped(order)} states for each of ${targets} places of the target's blank`
    throw refuse(got, 'add "targets": "solved"')
  }

  // Stickers repeat colours, and yet may tell every element of the group from every other.
  const arrangements = countArrangements(orbitsOf(puzzle, alphabet))
  if (!isSliding && hasChain && order <= arrangements && order <= most) {
    const chain = reach.chain()
    const matches = withinSteps((onStep) => createMatcher(chain, solved.length, onStep)(solved, solved, 2))
    if (matches?.length === 1) return { puzzle, space: 'group', chain }
  }
  if (arrangements <= most) return { puzzle, space: 'arrangement' }

  const states = countLooks(reach, solved)
  if (states === undefined) throw refuse(`${grouped(arrangements)} ways to arrange the pieces`)
  if (states > most) throw refuse(`${grouped(states)} states`)
  throw refuse(
    `only ${grouped(states)} states, but pieces that look alike are ranked by orbit, which gives ${grouped(arrangements)} indexes`,
    `${isSliding ? '' : 'describe whole pieces with "twists" instead of stickers, or '}label the pieces so that none look alike`,
  )
}

export function tooDeep(): ShortlexError {
  return tooLarge(
    `got answers of over ${grouped(MAX_DEPTH)} moves, expected at most that: add moves, or use fewer pieces`,
  )
}

function isOneCycle(puzzle: Puzzle): boolean {
  const [first, ...others] = generatorsOf(puzzle)
  return others.every((move) => areEqual(move, first) || areEqual(move, invert(first)))
}

/** The group's order, divided by the number of its elements that keep the solved state's look. */
function countLooks(reach: Reach, solved: Look): bigint | undefined {
  if (reach.cosets > MAX_COUNTED_COSETS) return undefined
  const chain = reach.chain()
  return withinSteps((onStep) =>
    chain.reduce((states, { cell, cosets }, at) => {
      const rest = [{ cell, cosets: cosets.slice(0, 1) }, ...chain.slice(at + 1)]
      const match = createMatcher(rest, solved.length, onStep)
      return states / BigInt(cosets.filter((coset) => match(compose(solved, coset), solved, 1).length).length)
    }, reach.order),
  )
}

class OutOfSteps extends Error {}

function withinSteps<Result>(work: (onStep: () => void) => Result): Result | undefined {
  let steps = 0
  try {
    return work(() => {
      if (++steps > MAX_STEPS) throw new OutOfSteps()
    })
  } catch (error) {
    if (error instanceof OutOfSteps) return undefined
    throw error
  }
}
