import klotski from '../../../data/puzzles/klotski.js'
import type { PuzzleDefinition } from '../../../generator/puzzle/definition.ts'
import type { PuzzleRules } from '../../../generator/rules/rules.ts'
import { shippedDefinitions } from './shipped.assets.ts'

/** By name, in order. */
export function shippedPuzzles(): [name: string, puzzle: PuzzleDefinition | PuzzleRules][] {
  const rules: [string, PuzzleRules] = [klotski.name, klotski]
  return [...shippedDefinitions(), rules].sort(([first], [second]) => (first < second ? -1 : 1))
}
