// Usage: node solve-all.mjs open|load TABLE < STATES
import { readFileSync } from 'node:fs'
import { openTable } from 'shortlex/file'
import { loadTable } from 'shortlex/table'

const [way, path] = process.argv.slice(2)
const solver = way === 'open' ? openTable(path) : loadTable(readFileSync(path))
let moves = 0
for (const state of readFileSync(0, 'latin1').trimEnd().split('\n')) moves += solver.solve(state).length
console.log(moves)
