// Usage: node solve-one.mjs TABLE STATE
import { openTable } from 'shortlex/file'

const [path, state] = process.argv.slice(2)
openTable(path).solve(state)
