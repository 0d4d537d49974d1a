// These six also take a fetched solver, and stand in place of their namesakes in common.ts.
export { bestMoves, check, info, sample, scramble, solutions } from '../fetch/either.ts'
export { type FetchedSolver, type FetchOptions, fetchTable } from '../fetch/fetch.ts'
export { type LoadOptions, loadTable } from '../table/load.ts'
export * from './common.ts'
