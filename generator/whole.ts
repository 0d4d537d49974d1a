// Makes a whole table: one with a code for every index.

import { badArgument } from '../runtime/arguments.ts'
import { tooLarge } from '../runtime/error.ts'
import { codeBits, codesLength, WHOLE_LAYOUTS, type Whole } from '../runtime/layouts/all.ts'
import { isReversible } from '../runtime/points.ts'
import { anySpace } from '../runtime/spaces/all.ts'
import type { Outline } from '../runtime/spaces/space.ts'
import { MAX_CODE_BYTES } from '../runtime/table/format.ts'
import type { Puzzle, Table } from '../runtime/types.ts'
import type { GenerateOptions } from './generate.ts'
import { hasInverses } from './inverses.ts'
import { inUnits } from './numbers.ts'
import { MAX_ORDER } from './puzzle/group.ts'
import { outlineOf } from './puzzle/outline.ts'
import { withMoves } from './relayout.ts'
import { outlineOfRules } from './rules/outline.ts'
import { isRules, type PuzzleRules } from './rules/rules.ts'
import { search } from './search/search.ts'

const MAX_LINKED_BY_DEFAULT = 40_320

/** Refuses a puzzle that no whole table can hold. */
export async function planWhole(
  source: Puzzle | PuzzleRules,
  layout: Whole | undefined,
  options: GenerateOptions,
) {
  const outline = isRules(source) ? await outlineOfRules(source, options) : outlineOfPieces(source, options)
  if (layout && WHOLE_LAYOUTS[layout].needsInverses && !hasInverses(outline)) {
    const wayOut = outline.listing ? '' : ', or "add": "inverses"'
    throw badArgument(`got layout ${layout}, expected an inverse for every move with it: use packed${wayOut}`)
  }
  const { size } = anySpace(outline)
  const codeBytes = (layout: Whole) => codesLength(outline.puzzle, layout, size)
  const fitting = codeBytes('packed') <= MAX_CODE_BYTES ? 'packed' : 'depths'
  if (layout && codeBytes(layout) > MAX_CODE_BYTES) {
    throw tooLarge(
      `got a ${layout} table of ${inUnits(codeBytes(layout))}, expected under 2 GiB: use the ${fitting} layout`,
    )
  }

  return {
    outline,
    codeBytes,
    /** The default first, and then those that are smaller. */
    *layouts(): Generator<Whole> {
      if (layout) return yield layout
      if (size <= MAX_LINKED_BY_DEFAULT) yield 'linked'
      yield fitting
      if (codeBytes('depths') < codeBytes(fitting) && hasInverses(outline)) yield 'depths'
    },
    tabulate: async (layout: Whole): Promise<Table> =>
      layout === 'linked'
        ? withMoves(await search(outline, 'packed', options), layout)
        : search(outline, layout, options),
  }
}

function outlineOfPieces(puzzle: Puzzle, { maxStates = Infinity }: GenerateOptions): Outline {
  const fewestBits = Math.min(
    codeBits(puzzle, 'packed', 0),
    isReversible(puzzle) ? codeBits(puzzle, 'depths', 0) : Infinity,
  )
  return outlineOf(puzzle, Math.min((8 * MAX_CODE_BYTES) / fewestBits, MAX_ORDER, maxStates))
}
