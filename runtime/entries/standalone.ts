// The reader that `shortlex export --language js` puts in front of a table.
export { decodeBase64 } from '../base64.ts'
export { embeddedSolver } from '../embedded.ts'
export { ShortlexError } from '../error.ts'
