import { check, type Verdict } from '../../runtime/check.ts'
import { describe } from '../../runtime/error.ts'
import { EXIT, type Exit, FLAG, parse, TEXT } from './command.ts'
import { print, printJson } from './output.ts'
import { openSolver } from './table.ts'

export async function run(args: string[]): Promise<Exit> {
  const expected = 'FROM, TO and MOVES, each in one argument'
  const { values, positionals } = parse(args, { table: TEXT, json: FLAG }, [3], expected)
  const [from, to, moves] = positionals
  const solver = await openSolver(values.table)
  // What `solve` prints for a pair with no way between is that pair's right answer.
  const isRightRefusal = moves.trim() === 'unreachable' && solver.distance(from, to) === null
  const result = check(solver, from, to, isRightRefusal ? null : moves)
  if (values.json) printJson(result)
  else print(`${result.verdict}${explain(result)}\n`)
  return result.verdict === 'canonical' || result.verdict === 'optimal' ? EXIT.answer : EXIT.negative
}

function explain(result: Verdict): string {
  switch (result.verdict) {
    case 'canonical':
      return ''
    case 'optimal':
      return ` but not the smallest, which is ${result.canonical}`
    case 'longer':
      return ` by ${result.excess} than ${result.canonical || 'making no move'}`
    case 'wrong':
      return ` ending at ${result.reached}${result.canonical === null ? ', and the target is unreachable' : ''}`
    case 'malformed':
      return ` at move ${result.position}, ${describe(result.move)}`
  }
}
