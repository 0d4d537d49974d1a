#!/usr/bin/env node
import { version } from '../../package.json'
import { describe, printable } from '../../runtime/error.ts'
import { EXIT, type Exit, usage } from './command.ts'
import * as hanoi from './commands/hanoi.ts'
import * as solve from './commands/solve.ts'
import { flush, print, ReaderGone, warn } from './io/output.ts'

// The commands that are read on demand get these from here, so there is only one of each.
export * from './io/output.ts'
export * from './io/table.ts'

interface Command {
  run(args: string[]): Promise<Exit>
}

// Parsing code is most of what a start costs, so only the two that answer queries are always there.
const COMMANDS = new Map<string, () => Command | Promise<Command>>([
  ['solve', () => solve],
  ['hanoi', () => hanoi],
  ['generate', () => import('./commands/generate.ts')],
  ['export', () => import('./commands/export.ts')],
  ['info', () => import('./commands/info.ts')],
  ['verify', () => import('./commands/verify.ts')],
  ['sample', () => import('./commands/sample.ts')],
  ['check', () => import('./commands/check.ts')],
])

async function dispatch(args: string[]): Promise<Exit> {
  const [name, ...rest] = args
  const options = args.includes('--') ? args.slice(0, args.indexOf('--')) : args
  if (name === '--version' || name === '-v') {
    print(`${version}\n`)
  } else if (name === 'help' || options.includes('--help') || options.includes('-h')) {
    const { help } = await import('./commands/help.ts')
    print(help(name === 'help' ? rest[0] : name))
  } else {
    const load = COMMANDS.get(name)
    const got = name === undefined ? 'no command' : describe(name)
    if (!load) throw usage(`got ${got}, expected one of ${[...COMMANDS.keys()].join(', ')}`)
    return (await load()).run(rest)
  }
  return EXIT.answer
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
