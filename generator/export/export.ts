import { badArgument, checkOptions } from '../../runtime/arguments.ts'
import { describe, tooLarge } from '../../runtime/error.ts'
import { codesLength } from '../../runtime/layouts/all.ts'
import { checkMaxDepth } from '../../runtime/layouts/limit.ts'
import { anySpace } from '../../runtime/spaces/all.ts'
import type { Layout, Table } from '../../runtime/types.ts'
import { fingerprintOf } from '../fingerprint.ts'
import { hasInverses } from '../inverses.ts'
import { inUnits } from '../numbers.ts'
import { provenIn } from '../relayout.ts'
import { type TableSource, tableOf } from '../source.ts'
import type { Data } from './c/data.ts'
import { externalData, fileOf } from './c/external.ts'
import { cHeader } from './c/header.ts'
import { createHalver } from './c/layouts/halved.ts'
import { nearArrayBytes } from './c/layouts/near.ts'
import { inertJson } from './embed.ts'
import { javascriptDeclarations, javascriptModule } from './javascript.ts'

export interface ExportOptions {
  language: 'js' | 'c'
  /** What the identifiers in the source begin with. The default is made from the puzzle's name. */
  name?: string | undefined
  /** As for `loadTable`: a longer answer is too far. */
  maxDepth?: number | undefined
  /** For `c`: leave the codes in the table's file, which the program reads through `NAME_read`. */
  external?: boolean | undefined
}

const OPTION_TYPES = { language: 'string', name: 'string', maxDepth: 'number', external: 'boolean' }

export interface Exported {
  /** The module or the header. */
  source: string
  /** For `js`, the declaration file that goes beside the module. */
  declarations?: string
}

/** Every export says this in its first comment. */
export const MADE_BY = 'Made by: shortlex export'
/** And this, so that `--check` can tell a new puzzle from a new release. */
export const MADE_FROM = 'Fingerprint of the puzzle:'
/** And this, where another table of the same puzzle would give another export. */
export const MADE_FOR = 'Its table:'

/** Enough for any puzzle of 10 pieces. */
const MAX_MIB = 4

/** Turns a table into source code that depends on nothing. */
export function exportTable(source: TableSource, options: ExportOptions): Exported {
  const { language, name: given, maxDepth, external } = checkOptions(options, OPTION_TYPES)
  checkMaxDepth(maxDepth)
  if (language !== 'js' && language !== 'c') {
    throw badArgument(`got language ${describe(language)}, expected js or c`)
  }
  if (external && language === 'js') {
    throw badArgument('got external with language js, expected c: in JavaScript, use openTable or fetchTable')
  }
  const file = external ? fileOf(source) : undefined
  const table = tableOf(file ?? source)
  const { puzzle } = table
  const name = given ?? identifierFor(puzzle.name)
  if (!/^[a-z]\w*$/i.test(name)) {
    throw badArgument(`got name ${describe(name)}, expected a letter, then letters, digits or _`)
  }
  const flags = `${external ? '--external ' : ''}${maxDepth === undefined ? '' : `--max-depth ${maxDepth} `}`
  const form =
    table.near || external ? `\n * ${MADE_FOR} ${table.layout}, ${table.codes.length} bytes of codes` : ''
  const banner = `/* A solver for ${puzzle.name === undefined ? 'a puzzle' : inertJson(puzzle.name)}. Do not edit.
 * ${MADE_BY} --language ${language} --name ${name} ${flags}--table TABLE --output FILE${form}
 * ${MADE_FROM} ${fingerprintOf(table)} */
`
  if (table.near) checkNearFits(table, language)
  if (file) return { source: banner + cHeader(table, name, maxDepth, externalCodes(file, table)) }
  const { layout, bytes } = smallestLayout(table)
  const wayOut = `use ${language === 'c' ? 'external (--external)' : 'loadTable'}, or generate it with maxBytes (--max-bytes)`
  checkFits(`a ${layout} table`, bytes, wayOut)
  const halver =
    language === 'c' && table.space === 'sliding' && layout === 'depths' ? createHalver(table) : undefined
  // Firmware is a bad place to find out that a code is wrong.
  const small = provenIn(table, layout, halver?.add)
  return language === 'c'
    ? { source: banner + cHeader(small, name, maxDepth, halver?.data()) }
    : {
        source: banner + javascriptModule(small, name, maxDepth),
        declarations: banner + javascriptDeclarations(small, name, maxDepth),
      }
}

/** A table that is too large for source code can take minutes to prove, so that is left to `verify`. */
function externalCodes(file: Uint8Array, table: Table): Data {
  checkFits('a list of states and moves', listedBytes(table), 'only the codes can stay in the file')
  if (smallestLayout(table).bytes <= MAX_MIB * 2 ** 20) provenIn(table, table.layout)
  return externalData(file, table)
}

/** Besides its codes, a `near` table takes room for each goal and, in C, for each piece that each move shifts. */
function checkNearFits(table: Table, language: ExportOptions['language']): void {
  const wayOut = 'no option makes it smaller, so use loadTable'
  if (language === 'c') checkFits('a list of moves and goals', nearArrayBytes(table), wayOut)
  else checkFits('a list of goals', table.puzzle.goals?.join().length ?? 0, wayOut)
}

function checkFits(what: string, bytes: number, wayOut: string): void {
  if (bytes <= MAX_MIB * 2 ** 20) return
  throw tooLarge(
    `got ${what} of ${inUnits(bytes)}, expected at most ${MAX_MIB} MiB in source code: ${wayOut}`,
  )
}

/** On a tie, `packed` is the quicker to walk. */
function smallestLayout(table: Table): { layout: Layout; bytes: number } {
  if (table.near) return { layout: 'near', bytes: table.codes.length }
  const { size } = anySpace(table)
  const bytesIn = (layout: Layout) => codesLength(table.puzzle, layout, size) + listedBytes(table)
  const layout = bytesIn('depths') < bytesIn('packed') && hasInverses(table) ? 'depths' : 'packed'
  return { layout, bytes: bytesIn(layout) }
}

function listedBytes({ listing, goals }: Table): number {
  const graphs = listing ? [listing.states, listing.moves] : []
  return graphs.reduce((sum, { degrees, arcs }) => sum + degrees.length + arcs.length, goals?.length ?? 0)
}

function identifierFor(puzzleName = ''): string {
  const words = puzzleName.toLowerCase().match(/[a-z\d]+/g) ?? []
  return (/^[a-z]/.test(words[0] ?? '') ? words : ['puzzle', ...words]).join('_')
}
