import { describe, tooLarge } from '../../runtime/error.ts'
import { knownPuzzle } from '../../runtime/table/fields.ts'
import { MAX_MOVES } from '../../runtime/table/format.ts'
import type { Shape } from '../../runtime/text/state.ts'
import type { Move, Puzzle, State } from '../../runtime/types.ts'
import { badDefinition, badMove, within } from './fault.ts'
import { readGoals } from './goals.ts'
import type { GridDefinition } from './grid.ts'
import { checkMoveNames, compareNames } from './names.ts'
import { withAdded } from './powers.ts'
import { readShape } from './shape.ts'
import { DIRECTIONS, readSlide } from './slides.ts'
import { readSolved } from './solved.ts'
import { type Entry, readWrittenMove, type WrittenMove } from './written.ts'

export interface PuzzleDefinition {
  name?: string
  /** Needed only where all moves are cycles and neither `grid` nor `solved` tells. */
  pieces?: number
  /**
   * Each move as a state (`'2314'`, `'2+1 1+2'`), an array (`[2, -1]`) or cycles (`'(1 3 2)'`). With a
   * `blank`: `'up'` and so on, or for each position of the blank the one that it goes to, or 0.
   */
  moves: Readonly<Record<string, WrittenMove>>
  /** The positions as they are drawn, row by row. A hole is `null`. */
  grid?: GridDefinition
  /** A label for each position: `'AAABBB'` or `'red red blue'`. The default is 1..n. */
  solved?: State
  /** Further states that count as solved. */
  goals?: readonly State[]
  /** How many ways a piece can sit: one number, or one for each position. */
  twists?: number | readonly number[]
  /** Adds each move's `'inverses'` or `'powers'`. */
  add?: 'inverses' | 'powers' | (string & {})
  /** The label of the hole in a sliding puzzle. */
  blank?: string | number
  /** `'solved'` keeps only the targets whose blank is where the solved state has it. */
  targets?: 'solved' | (string & {})
}

const KEYS = ['name', 'pieces', 'moves', 'grid', 'solved', 'goals', 'twists', 'add', 'blank', 'targets']

/** Checks a definition and puts it in the one form that all its spellings share. */
export function readDefinition(definition: PuzzleDefinition): Puzzle {
  checkKeys(definition)
  const { name, add, targets, goals } = definition
  const isSliding = definition.blank !== undefined
  const entries = listMoves(definition.moves, isSliding)
  const shape = readShape(definition, entries)

  const numbers = Array.from({ length: shape.pieces }, (_, position) => `${position + 1}`)
  const { solved: labels = numbers } = definition
  const solved = within('"solved"', () => readSolved(labels, shape))
  const blank = isSliding ? readBlank(definition.blank, solved) : undefined
  const given = entries.map((entry) => readMove(entry, shape, isSliding))
  const moves = add === undefined ? given : withAdded(given, add, shape)
  checkMoveNames(moves.map(({ name }) => name))

  const puzzle = knownPuzzle({
    ...shape,
    name,
    moves: moves.sort((first, second) => compareNames(first.name, second.name)),
    solved: !isSliding && `${solved}` === `${numbers}` ? undefined : solved,
    blank,
    targets: targets as Puzzle['targets'],
  })
  return goals === undefined ? puzzle : knownPuzzle({ ...puzzle, goals: readGoals(goals, puzzle) })
}

function checkKeys(definition: PuzzleDefinition): void {
  if (!isRecord(definition))
    throw badDefinition(`got ${describe(definition)}, expected an object with "moves"`)
  checkKeysAndName(definition, KEYS)
  const { blank, targets, twists, add } = definition
  if (targets !== undefined && (targets !== 'solved' || blank === undefined)) {
    throw badDefinition(`got ${describe(targets)} for "targets", expected "solved", and only with a "blank"`)
  }
  if (blank !== undefined && (twists !== undefined || add !== undefined)) {
    throw badDefinition('got a "blank", expected neither "twists" nor "add" with it')
  }
}

/** What definitions and rules have in common. */
export function checkKeysAndName(puzzle: { name?: string }, keys: string[]): void {
  const stray = Object.keys(puzzle).find((key) => !keys.includes(key))
  if (stray !== undefined)
    throw badDefinition(`got the key ${describe(stray)}, expected one of ${keys.join(', ')}`)
  const { name } = puzzle
  if (name !== undefined && (typeof name !== 'string' || /\p{Cs}/u.test(name))) {
    throw badDefinition(`got ${describe(name)} for "name", expected text`)
  }
}

function listMoves(moves: PuzzleDefinition['moves'], isSliding: boolean): Entry[] {
  const entries = isRecord(moves) ? Object.entries(moves) : []
  if (!entries.length) {
    const got = isRecord(moves) || moves === undefined ? 'no moves' : `${describe(moves)} for "moves"`
    throw badDefinition(`got ${got}, expected names and moves, such as "moves": { "A": "2134" }`)
  }
  if (entries.length > MAX_MOVES)
    throw tooLarge(`got ${entries.length} moves, expected at most ${MAX_MOVES}: drop some`)
  for (const [name, move] of entries) {
    if (Array.isArray(move) && move.some(Array.isArray)) {
      throw badMove(name, 'got arrays in an array, expected cycles in quotes, such as "(1 2)(3 4)"')
    }
    if (typeof move !== 'string' && !Array.isArray(move)) {
      throw badMove(name, `got ${describe(move)}, expected a state or cycles in quotes, or an array`)
    }
    if (!isSliding && DIRECTIONS.includes(move as string)) {
      throw badMove(name, `got ${describe(move)}, expected a "blank" to slide that way`)
    }
  }
  return entries.sort(([first], [second]) => compareNames(first, second))
}

function readBlank(blank: unknown, solved: string[]): string {
  const label = typeof blank === 'number' ? `${blank}` : blank
  const found = solved.filter((piece) => piece === label)
  if (found.length === 1) return found[0]
  throw badDefinition(`got ${describe(blank)} for "blank", expected a label that stands once in "solved"`)
}

function readMove([name, written]: Entry, shape: Shape, isSliding: boolean): Move {
  const { twists } = shape
  const move = within(`move ${describe(name)}`, () =>
    isSliding ? { state: readSlide(written, shape) } : readWrittenMove(written, shape),
  )
  const odd = move.state.findIndex((source, position) => twists?.[source - 1] !== twists?.[position])
  if (odd >= 0) {
    const both = `${move.state[odd]} and ${odd + 1}`
    throw badMove(
      name,
      `got positions ${both} with different "twists", expected those that exchange pieces to agree`,
    )
  }
  return { name, ...move }
}

function isRecord(value: unknown): boolean {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
