export { type ErrorCode, ShortlexError } from '../error.ts'
export { type HanoiMove, hanoiDistance, hanoiMoves, hanoiStateAfter, type Peg } from '../hanoi/hanoi.ts'
