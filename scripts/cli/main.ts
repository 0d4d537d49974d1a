#!/usr/bin/env node
import { version } from '../../package.json'
import { describe, printable } from '../../runtime/error.ts'
import { EXIT, type Exit, usage } from './command.ts'
import { run as hanoi } from './commands/hanoi.ts'
import { run as solve } from './commands/solve.ts'
import { flush, print, ReaderGone, warn } from './io/output.ts'

// The second bundle takes these from here, so there is one output buffer and one Magic Board.
export * from './io/output.ts'
export * from './io/table.ts'

const OTHER_COMMANDS = ['generate', 'export', 'info', 'verify', 'sample', 'check'] as const

async function dispatch(args: string[]): Promise<Exit> {
  const [name, ...after] = args
  const options = args.includes('--') ? args.slice(0, args.indexOf('--')) : args
  if (name === '--version' || name === '-v') {
    print(`${version}\n`)
    return EXIT.answer
  }
  if (name === 'help' || options.includes('--help') || options.includes('-h')) {
    const { help } = await import('./rest.ts')
    print(help(name === 'help' ? after[0] : name))
    return EXIT.answer
  }
  if (name === 'solve') return solve(after)
  if (name === 'hanoi') return hanoi(after)
  const other = OTHER_COMMANDS.find((command) => command === name)
  if (other) return (await import('./rest.ts'))[other](after)
  const got = name === undefined ? 'no command' : describe(name)
  throw usage(`got ${got}, expected one of solve, hanoi, ${OTHER_COMMANDS.join(', ')}`)
}

async function main(): Promise<Exit> {
  let exit: Exit = EXIT.answer
  try {
    // The answers that came before a fault are printed before its message.
    try {
      exit = await dispatch(process.argv.slice(2))
    } finally {
      flush()
    }
  } catch (error) {
    if (error instanceof ReaderGone) return exit
    warn(`shortlex: ${printable((error as Error).message)}\n`)
    return EXIT.badInput
  }
  return exit
}

// All output is written by now, so there is no need to wait while Node tidies up.
main().then(process.exit)
