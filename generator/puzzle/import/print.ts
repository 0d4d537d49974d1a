import type { PuzzleDefinition } from '../definition.ts'

/** A definition as JSON for people to edit: a key or a move on each line. */
export function printDefinition(definition: PuzzleDefinition): string {
  return `${print(definition, '')}\n`
}

function print(value: unknown, indent: string): string {
  if (Array.isArray(value)) return `[${value.map((item) => print(item, indent)).join(', ')}]`
  if (typeof value !== 'object' || !value) return JSON.stringify(value)
  const inner = `${indent}  `
  const lines = Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .map(([key, member]) => `${inner}${JSON.stringify(key)}: ${print(member, inner)}`)
  return `{\n${lines.join(',\n')}\n${indent}}`
}
