#!/usr/bin/env node
import { inspect } from 'node:util'
import { version } from '../../package.json'
import { describe, printable, ShortlexError } from '../../runtime/error.ts'
import { EXIT, type Exit, usage } from './command.ts'
import { run as hanoi } from './commands/hanoi.ts'
import { run as solve } from './commands/solve.ts'
import { systemCodeOf } from './fault.ts'
import { flush, print, warn } from './io/output.ts'
import { openSolver } from './open.ts'

// The other bundles take this from here, so there is one output buffer.
export * from './io/output.ts'

async function dispatch(args: string[]): Promise<Exit> {
  const [name, ...after] = args
  const options = args.includes('--') ? args.slice(0, args.indexOf('--')) : args
  if (name === '--version' || name === '-v') {
    print(`${version}\n`)
    return EXIT.answer
  }
  if (name === 'help' || options.includes('--help') || options.includes('-h')) {
    const { help } = await import('./rest.ts')
    print(await help(name === 'help' ? after[0] : name))
    return EXIT.answer
  }
  if (name === 'solve') return solve(after, openSolver)
  if (name === 'hanoi') return hanoi(after)
  if (name === 'generate') return (await import('./commands/generate.ts')).run(after)
  if (name === 'export') return (await import('./commands/export.ts')).run(after, openSolver)
  const others = new Map(Object.entries((await import('./rest.ts')).commands))
  const load = others.get(name)
  if (load) return (await load()).run(after, openSolver)
  const got = name === undefined ? 'no command' : describe(name)
  throw usage(`got ${got}, expected one of solve, hanoi, generate, export, ${[...others.keys()].join(', ')}`)
}

async function main(): Promise<Exit> {
  let exit: Exit = EXIT.answer
  try {
    exit = await dispatch(process.argv.slice(2))
    flush()
  } catch (error) {
    // A reader that closes the pipe, as `head` does, is no fault.
    if (systemCodeOf(error) !== 'EPIPE') return report(error)
  }
  return exit
}

function report(error: unknown): Exit {
  try {
    flush()
  } catch {
    // The answers so far could not be printed, but `error` came first and is the one to tell.
  }
  if (error instanceof ShortlexError) {
    warn(`shortlex: ${printable(error.message)}\n`)
    return EXIT.fault
  }
  warn(`shortlex: internal error\n${inspect(error)}\n`)
  return EXIT.bug
}

// Node's own exit code for these is 1, which would pass for a verdict.
process.on('uncaughtException', (error) => process.exit(report(error)))

main().then((exit) => {
  process.exitCode = exit
  // Only a Windows console can have output under way. Elsewhere we need not wait while Node tidies up.
  if (process.platform !== 'win32') process.exit()
})
