import { badArgument, checkOptions } from '../../../runtime/arguments.ts'
import { describe } from '../../../runtime/error.ts'
import type { PuzzleDefinition } from '../definition.ts'
import { readKPuzzle } from './kpuzzle.ts'
import { chooseMoves } from './moves.ts'
import { layOutPoints } from './points.ts'
import { readTws } from './tws.ts'

export interface ImportOptions {
  /** The moves to search with, such as `['U', 'R2']`. The default is all but rotations and aliases. */
  moves?: readonly string[] | undefined
  /** Gives each move its inverse alone, and not all its powers. */
  quarter?: boolean | undefined
}

/** Turns the text of a ksolve or twsearch `.tws` file, or of a cubing.js KPuzzle, into a definition. */
export function importPuzzle(text: string, options: ImportOptions = {}): PuzzleDefinition {
  return translate(text, options).definition
}

/** The same, with the names of the moves that were taken for rotations. */
export function translate(text: string, options: ImportOptions) {
  const { moves, quarter } = checkOptions(options, { moves: 'object', quarter: 'boolean' })
  if (typeof text !== 'string') throw badArgument(`got ${describe(text)}, expected the text of a file`)
  if (moves !== undefined && !isNameList(moves)) {
    throw badArgument(`got ${describe(moves)} for moves, expected one or more names, such as ['U', 'R2']`)
  }

  // JSON may have something in front of it, and is then best refused as JSON.
  const puzzle = text.includes('{') && foreignFormat(text) !== 'twsearch' ? readKPuzzle(text) : readTws(text)
  const points = layOutPoints(puzzle)
  const { listed, add, rotations } = chooseMoves(puzzle, points, moves, quarter)
  const { solved, twists } = points
  const definition: PuzzleDefinition = {
    ...(puzzle.name && { name: puzzle.name }),
    ...(solved.some((label, position) => label !== `${position + 1}`) && { solved: solved.join(' ') }),
    ...(twists.some((count) => count > 1) && { twists: new Set(twists).size > 1 ? twists : twists[0] }),
    ...(add && { add }),
    moves: Object.fromEntries(listed.map(([name, move]) => [name, points.write(move)])),
  }
  return { definition, rotations }
}

/** Names the format of a text that `importPuzzle` is for, at a glance: the text may still be faulty. */
export function foreignFormat(text: string): 'KPuzzle' | 'twsearch' | undefined {
  if (/^\s*\{/.test(text)) return /"orbits"\s*:[\s[]*\{/.test(text) ? 'KPuzzle' : undefined
  return /^\uFEFF?[ \t]*((Name|Set|Move\w*)[ \t]+\S|Solved\s*$)/m.test(text) ? 'twsearch' : undefined
}

function isNameList(value: unknown): boolean {
  return Array.isArray(value) && value.length > 0 && [...value].every((name) => typeof name === 'string')
}
