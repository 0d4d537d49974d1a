// The command's second bundle. Parsing code is most of what a start costs, so all that `solve` and
// `hanoi` can do without is reached through `await import` of this file, and in no other way.
export { run as check } from './commands/check.ts'
export { run as export } from './commands/export.ts'
export { run as generate } from './commands/generate.ts'
export { help } from './commands/help.ts'
export { run as import } from './commands/import.ts'
export { run as info } from './commands/info.ts'
export { run as sample } from './commands/sample.ts'
export { run as verify } from './commands/verify.ts'
export { drawBoards } from './draw/boards.ts'
export { drawPegs } from './draw/pegs.ts'
export { openPuzzle, openTable } from './io/sources.ts'
