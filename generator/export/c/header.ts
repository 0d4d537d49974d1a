// Fills the reader (solver.h) with one puzzle's data. Users' text goes in after the renaming, which
// would otherwise change a move that is called `own_goal`.

import { crc32 } from '#crc32'
import { spaceNameOf } from '../../../runtime/spaces/all.ts'
import type { Puzzle, Table } from '../../../runtime/types.ts'
import { inertJson } from '../embed.ts'
import { arraysOf } from './arrays.ts'
import { coloursOf, type Data, dataOf, type Rows } from './data.ts'
import { cFiles } from './files.assets.ts'

/** A C99 header that holds a table and a reader for it. `codes` takes the place of what the table says of its own. */
export function cHeader(table: Table, name: string, maxDepth: number | undefined, codes: Data = {}): string {
  const { puzzle } = table
  const reader = readerOf(table, 'OWN_CODES_AT' in codes)
  const numbers: Record<string, number> = {}
  const tables: Record<string, Rows> = {}
  for (const [key, value] of Object.entries({ ...dataOf(table, maxDepth), ...codes })) {
    if (value === undefined || !new RegExp(`\\b${key}\\b`).test(reader)) continue
    if (typeof value === 'number') numbers[key] = value
    else tables[key] = value
  }
  const arrays = arraysOf(tables)

  const parts: Record<string, string> = {
    'sizes.h': `${table.listing ? '/* A state is a text in UTF-8, with a closing zero. */' : legend(puzzle)}\n${rename(sizes(table, { ...numbers, ...arrays.numbers }), name)}`,
    'tables.h': rename(arrays.code, name),
    'names.h': moveNames(puzzle, name),
  }
  return guard(
    rename(reader, name).replace(/^#include "(.+)"$/gm, (_, file) => parts[file]),
    name,
  )
}

/** solver.h as one text. The only includes of ours that it keeps are those of a puzzle's data. */
function readerOf(table: Table, isExternal: boolean): string {
  const files = cFiles()
  const space = spaceNameOf(table)
  const picked: Record<string, string> = {
    'layout.h': `layouts/${table.layout === 'linked' ? 'packed' : table.layout}.h`,
    'source.h': isExternal ? 'external.h' : 'source.h',
    'space.h': `spaces/${space}.h`,
    'poser.h': `spaces/${space}-poser.h`,
    ...(table.listing && { 'state.h': 'text.h' }),
    ...(table.goals && { 'goal.h': 'layouts/goals.h' }),
  }
  const expand = (path: string): string =>
    files[path].replace(/^#include "(.+)"$/gm, (line, file) => {
      const included = picked[file] ?? path.replace(/[^/]+$/, file)
      return included in files ? expand(included) : line
    })
  return expand('solver.h').replace(/^.*?(?=#include)/s, '')
}

function rename(code: string, name: string): string {
  const own = `shortlex_${name}`
  const names: Record<string, string> = {
    puzzle: name,
    PUZZLE: name.toUpperCase(),
    own,
    OWN: own.toUpperCase(),
  }
  return code.replace(/\b(puzzle|PUZZLE|own|OWN)(?=_)/g, (prefix) => names[prefix])
}

/** A plain include guard would skip another puzzle of the same name without a word. */
function guard(code: string, name: string): string {
  const macro = rename('OWN_CHECKSUM', name)
  const checksum = `0x${crc32(utf8(code)).toString(16)}`
  return `#if defined(${macro}) && ${macro} != ${checksum}
#error "Two headers are named ${name}, in capitals or not: export one of them with another --name."
#elif !defined(${macro})
#define ${macro} ${checksum}

${code}
#endif
`
}

function legend(puzzle: Puzzle): string {
  const colours = coloursOf(puzzle)
  const lines = colours.map(({ piece, ways }, colour) => {
    const isAmbiguous = colours.some((other) => other.piece === piece && other.ways !== ways)
    const where = isAmbiguous ? ` where "twists" is ${ways}` : ''
    return ` * ${`${colour + 1}`.padStart(5)}  ${inertJson(piece)}${where}\n`
  })
  return `/* A state is a byte for each position, which stands for the piece there:\n${lines.join('')} */`
}

function sizes(table: Table, numbers: Record<string, number>): string {
  const { pieces, moves } = table.puzzle
  return `${table.listing ? '' : `#define PUZZLE_PIECES ${pieces}\n`}#define PUZZLE_MOVE_COUNT ${moves.length}
/* No answer is longer than this. */
#define PUZZLE_MAX_LENGTH ${Math.max(1, numbers.OWN_MAX_DEPTH)}
/* Room for the name of any move, with its closing zero. */
#define PUZZLE_NAME_SIZE ${Math.max(...moves.map(({ name }) => utf8(name).length)) + 1}

${Object.entries(numbers)
  .map(([key, value]) => `#define ${key} ${value}`)
  .join('\n')}`
}

function moveNames({ moves }: Puzzle, name: string): string {
  return `/* In UTF-8. */
${rename('static const char *const puzzle_move_names[PUZZLE_MOVE_COUNT]', name)} = {
${moves.map((move) => `  ${stringLiteral(move.name)},\n`).join('')}};
`
}

/** Octal escapes end after three digits, where a hexadecimal one would swallow the next letter. */
function stringLiteral(text: string): string {
  const spell = (byte: string) => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`
  return `"${String.fromCharCode(...utf8(text)).replace(/[^\w'+-]/g, spell)}"`
}

function utf8(text: string): Uint8Array {
  return new TextEncoder().encode(text)
}
