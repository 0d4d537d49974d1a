// `maxBytes`: a whole table if one fits, and otherwise a `near` one.
import { badArgument } from '../runtime/arguments.ts'
import { type ShortlexError, tooLarge } from '../runtime/error.ts'
import type { Puzzle, Table } from '../runtime/types.ts'
import { fileLength } from './encode.ts'
import type { GenerateOptions } from './generate.ts'
import { planNear } from './near/near.ts'
import { unindexedOutlineOf } from './puzzle/outline.ts'
import { isRules, type PuzzleRules } from './rules/rules.ts'
import { planWhole } from './whole.ts'

/** No larger table is searched only to tell the exact size of a file that cannot fit. */
const MAX_BYTES_IN_VAIN = 2 ** 20

export async function tabulateWithin(
  source: Puzzle | PuzzleRules,
  maxBytes: number,
  options: GenerateOptions,
): Promise<Table> {
  const { layout } = options
  if (layout === 'near' && isRules(source))
    throw badArgument('got layout near, expected a definition with it: rules need a whole table')
  const near =
    (layout ?? 'near') === 'near' && !isRules(source) ? planNear(unindexedOutlineOf(source)) : undefined
  let least = near?.leastBytes ?? Infinity

  // An index takes a bit at the least. A whole table that cannot fit may still be the smallest that there is.
  const isHopeless = layout === 'near' || (near && near.states > 8 * Math.max(maxBytes, least))
  const orNear = (error: ShortlexError) =>
    near && error.code === 'TOO_LARGE' ? undefined : Promise.reject(error)
  const whole = !isHopeless && (await planWhole(source, layout, options).catch(orNear))
  if (whole) {
    for (const layout of whole.layouts()) {
      const atLeast = fileLength(
        { ...whole.outline, layout, depthCounts: [], hardest: [] },
        whole.codeBytes(layout),
      )
      if (atLeast > Math.max(maxBytes, least)) continue
      if (options.layout && atLeast > Math.max(maxBytes, MAX_BYTES_IN_VAIN))
        throw tooLarge(
          `got maxBytes ${maxBytes}, expected more than ${atLeast} for this puzzle's ${layout} table`,
        )
      // Only the search tells how many bytes the counts of the depths take.
      const table = await whole.tabulate(layout)
      const bytes = fileLength(table, table.codes.length)
      if (bytes <= maxBytes) return table
      least = Math.min(least, bytes)
    }
  }
  if (near && near.leastBytes <= maxBytes) return near.tabulate(maxBytes, options)
  throw tooLarge(`got maxBytes ${maxBytes}, expected at least ${least} for this puzzle`)
}
