import { encodeTable } from '../../../generator/encode.ts'
import { tabulate } from '../../../generator/generate.ts'
import { anyReader } from '../../../runtime/layouts/all.ts'
import { createSolver } from '../../../runtime/solver.ts'
import type { Layout, Solver } from '../../../runtime/types.ts'
import { byteCount, type Exit, parse, required, TEXT, wholeNumber } from '../command.ts'
import { DELIVERY_OPTIONS, deliver } from '../io/deliver.ts'
import { withProgress } from '../io/progress.ts'
import { readPuzzle } from '../io/sources.ts'

export async function run(args: string[]): Promise<Exit> {
  const options = { ...DELIVERY_OPTIONS, layout: TEXT, 'max-bytes': TEXT, threads: TEXT }
  const { values, positionals } = parse(args, options, [1], "one definition, or a shipped puzzle's name")
  const [source] = positionals
  const output = required('output', values.output)
  const threads = wholeNumber('threads', values.threads)
  const maxBytes = byteCount('max-bytes', values['max-bytes'])
  const layout = values.layout as Layout | undefined

  const puzzle = await readPuzzle(source)
  return deliver([output], { ...values, source }, async () => [
    encodeTable(
      await withProgress((onProgress) => tabulate(puzzle, { layout, maxBytes, threads, onProgress })),
    ),
  ])
}

/** What `--puzzle` does: the same table, kept in memory. */
export async function openPuzzle(source: string, maxBytes?: number, maxDepth?: number): Promise<Solver> {
  const puzzle = await readPuzzle(source)
  const table = await withProgress((onProgress) => tabulate(puzzle, { maxBytes, onProgress }))
  return createSolver(table, anyReader(table, maxDepth))
}
