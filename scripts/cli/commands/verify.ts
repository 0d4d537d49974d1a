import { verifyTable } from '../../../generator/verify/verify.ts'
import { EXIT, type Exit, parse, TEXT } from '../command.ts'
import { print } from '../io/output.ts'
import { grouped, withProgress } from '../io/progress.ts'
import { openSolver } from '../io/table.ts'

export async function run(args: string[]): Promise<Exit> {
  const { values } = parse(args, { table: TEXT })
  const solver = await openSolver(values.table)
  const proof = await withProgress((onProgress) => verifyTable(solver, { onProgress }))
  if (!proof.ok) {
    print(`failed: ${proof.problem}\n`)
    return EXIT.negative
  }
  print(
    `ok: ${grouped(proof.states)} states, diameter ${proof.diameter}, every answer shortest and smallest\n`,
  )
  return EXIT.answer
}
