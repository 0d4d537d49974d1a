#!/usr/bin/env node
import { version } from '../../package.json'
import { describe, printable } from '../../runtime/error.ts'
import { EXIT, type Exit, usage } from './command.ts'
import { flush, print, ReaderGone, warn } from './output.ts'

// A command is loaded only when it is run, so that each starts as if it were alone.
const COMMANDS = new Map<string, () => Promise<{ run(args: string[]): Exit | Promise<Exit> }>>([
  ['solve', () => import('./solve.ts')],
  ['hanoi', () => import('./hanoi.ts')],
  ['generate', () => import('./generate.ts')],
  ['export', () => import('./export.ts')],
  ['info', () => import('./info.ts')],
  ['verify', () => import('./verify.ts')],
  ['sample', () => import('./sample.ts')],
  ['check', () => import('./check.ts')],
])

async function dispatch(args: string[]): Promise<Exit> {
  const [name, ...rest] = args
  const options = args.includes('--') ? args.slice(0, args.indexOf('--')) : args
  if (name === '--version' || name === '-v') {
    print(`${version}\n`)
  } else if (name === 'help' || options.includes('--help') || options.includes('-h')) {
    const { help } = await import('./help.ts')
    print(help(name === 'help' ? rest[0] : name))
  } else {
    const load = COMMANDS.get(name)
    const got = name === undefined ? 'no command' : describe(name)
    if (!load) throw usage(`got ${got}, expected one of ${[...COMMANDS.keys()].join(', ')}`)
    return (await load()).run(rest)
  }
  return EXIT.answer
}

async function main(): Promise<void> {
  try {
    // The answers that came before a fault are printed before its message.
    try {
      process.exitCode = await dispatch(process.argv.slice(2))
    } finally {
      flush()
    }
  } catch (error) {
    if (error instanceof ReaderGone) return
    process.exitCode = EXIT.badInput
    warn(`shortlex: ${printable((error as Error).message)}\n`)
  }
}

main()
