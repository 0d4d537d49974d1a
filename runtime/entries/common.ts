// What comes with every entry that hands out a solver.
export { bestMoves } from '../best.ts'
export { check, type Verdict } from '../check.ts'
export { type ErrorCode, ShortlexError } from '../error.ts'
export { type SampleOptions, sample } from '../sample.ts'
export type * from '../types.ts'
