export { loadTable } from '../load.ts'
export * from './common.ts'
