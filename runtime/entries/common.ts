// What comes with every entry that hands out a solver.
export { bestMoves, solutions } from '../best.ts'
export { check, type Verdict } from '../check.ts'
export { type ErrorCode, ShortlexError } from '../error.ts'
export { type Info, info } from '../info.ts'
export { type SampleOptions, sample } from '../sample/sample.ts'
export { scramble } from '../scramble.ts'
export type * from '../types.ts'
