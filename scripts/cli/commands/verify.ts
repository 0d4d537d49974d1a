import { grouped } from '../../../generator/numbers.ts'
import { verifyOnThreads } from '../../../generator/verify/verify.ts'
import { EXIT, type Exit, type Open, parse, TABLE_OPTIONS } from '../command.ts'
import { print } from '../io/output.ts'
import { withProgress } from '../io/progress.ts'

export async function run(args: string[], open: Open): Promise<Exit> {
  const { values } = parse(args, TABLE_OPTIONS)
  const solver = await open(values)
  const proof = await withProgress((onProgress) => verifyOnThreads(solver, { onProgress }))
  if (!proof.ok) {
    print(`failed: ${proof.problem}\n`)
    return EXIT.negative
  }
  const held = solver.table.near
    ? `no filter misses a state, up to depth ${proof.diameter}`
    : `${grouped(proof.states)} states, diameter ${proof.diameter}`
  print(`ok: ${held}, every answer shortest and smallest\n`)
  return EXIT.answer
}
