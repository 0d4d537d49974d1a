export { type LoadOptions, loadTable } from '../table/load.ts'
export * from './common.ts'
