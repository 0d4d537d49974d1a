// The reader that `shortlex export --language js` puts in front of a table.

export { ShortlexError } from '../error.ts'
export { decodeBase64 } from '../table/base64.ts'
export { embeddedSolver } from '../table/embedded.ts'
