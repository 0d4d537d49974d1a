import { readdirSync, readFileSync } from 'node:fs'
import { basename } from 'node:path'
import type { PuzzleDefinition } from '../../../generator/puzzle/definition.ts'

const FOLDER = new URL('../../../data/puzzles/', import.meta.url)

export function shippedDefinitions(): [name: string, definition: PuzzleDefinition][] {
  return readdirSync(FOLDER)
    .filter((file) => file.endsWith('.json'))
    .sort()
    .map((file) => [basename(file, '.json'), JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8'))])
}
