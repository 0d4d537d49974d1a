export type { LoadOptions } from '../table/load.ts'
export { type OpenSolver, openTable } from '../table/open.ts'
export * from './common.ts'
