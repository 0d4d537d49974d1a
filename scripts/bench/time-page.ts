// What a page does: generate a table, cold and on one thread, and then answer from it.
import { generateTable, type PuzzleDefinition } from 'shortlex/generator'
import { loadTable, sample } from 'shortlex/table'

const STATES = 50_000

/** In seconds: the table, and one answer. */
export async function timeSteps(definition: PuzzleDefinition) {
  const start = performance.now()
  const solver = loadTable(await generateTable(definition))
  const generated = performance.now()
  const states = sample(solver, { count: STATES, seed: 0 })
  const sampled = performance.now()
  for (const state of states) solver.solve(state)
  return { generate: (generated - start) / 1000, solve: (performance.now() - sampled) / 1000 / STATES }
}
