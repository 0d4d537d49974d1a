// The reader that `shortlex export --language js` puts in front of a table.
export { embeddedSolver } from '../embedded.ts'
export { ShortlexError } from '../error.ts'
