// The command's largest bundle. Parsing code is most of what a start costs, so all that `solve`, `hanoi`,
// `--table` and `generate` can do without is reached through `await import` of this file, and in no other way.
// Each part is set up only when it is asked for, because Node takes milliseconds to load its own modules.
import type { LoadOptions } from '../../runtime/table/load.ts'

export const commands = {
  import: () => import('./commands/import.ts'),
  info: () => import('./commands/info.ts'),
  verify: () => import('./commands/verify.ts'),
  sample: () => import('./commands/sample.ts'),
  check: () => import('./commands/check.ts'),
}

export const help = async (command?: string) => (await import('./commands/help.ts')).help(command)
export const readTable = async (path: string, options: LoadOptions) =>
  (await import('./io/sources.ts')).readTable(path, options)
export const lineReader = async () => (await import('./io/lines.ts')).readLines
export const boardPainter = async () => (await import('./pictures/boards.ts')).paintBoards
export const pegPainter = async () => (await import('./pictures/pegs.ts')).paintPegs
