import { check, type Verdict } from '../../../runtime/check.ts'
import { printable } from '../../../runtime/error.ts'
import { NO_ANSWER } from '../../../runtime/text/moves.ts'
import type { Solver } from '../../../runtime/types.ts'
import { EXIT, type Exit, FLAG, type Open, parse, QUERY_OPTIONS } from '../command.ts'
import { watchForTooFar } from '../io/far.ts'
import { print, printJson } from '../io/output.ts'

export async function run(args: string[], open: Open): Promise<Exit> {
  const expected = 'FROM, TO and MOVES, or STATE and MOVES, each in one argument'
  const { values, positionals } = parse(args, { ...QUERY_OPTIONS, json: FLAG }, [2, 3], expected)
  const [from, to] = positionals.slice(0, -1)
  const [moves] = positionals.slice(-1)
  const solver = await open(values)
  let isOptimal = false
  watchForTooFar(values.json).attempt(() => {
    isOptimal = judge(solver, from, to, moves, values.json)
  })
  return isOptimal ? EXIT.answer : EXIT.negative
}

function judge(solver: Solver, from: string, to: string | undefined, moves: string, json?: boolean): boolean {
  let result = check(solver, from, to, moves)
  // The word that `solve` prints is a claim that there is no way, unless it spells a way.
  const failed = result.verdict === 'malformed' || result.verdict === 'wrong'
  const claimsNoWay = failed && moves.trim() === NO_ANSWER
  if (claimsNoWay) result = check(solver, from, to, null)
  if (json) printJson(result)
  else if (claimsNoWay && result.verdict === 'wrong')
    print(`wrong since the target is reached by ${result.canonical || 'making no move'}\n`)
  else print(`${result.verdict}${explain(result)}\n`)
  return result.verdict === 'canonical' || result.verdict === 'optimal'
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
      return ` at move ${result.position}: ${printable(result.reason)}`
  }
}
