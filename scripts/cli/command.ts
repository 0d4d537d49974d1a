// What every command shares: its arguments on the way in and its exit code on the way out.
import { type ParseArgsConfig, parseArgs } from 'node:util'
import { describe, ShortlexError } from '../../runtime/error.ts'
import type { Solver } from '../../runtime/types.ts'
import { fault, systemCodeOf } from './fault.ts'

export const EXIT = { answer: 0, negative: 1, fault: 2, bug: 3 } as const
export type Exit = (typeof EXIT)[keyof typeof EXIT]

type OptionTypes = NonNullable<ParseArgsConfig['options']>

export const FLAG = { type: 'boolean' } as const
export const TEXT = { type: 'string' } as const

/** The options that name a solver, and what opens it. Commands are handed that, so both bundles share one Magic Board. */
export const TABLE_OPTIONS = { table: TEXT, puzzle: TEXT, 'max-bytes': TEXT }
export const QUERY_OPTIONS = { ...TABLE_OPTIONS, 'max-depth': TEXT }
export type TableValues = { [Name in keyof typeof QUERY_OPTIONS]?: string }
export type Open = (values: TableValues) => Promise<Solver>

/** What a command with no plain arguments expects. */
export const NO_ARGUMENTS = 'none; a table goes after --table, and a puzzle after --puzzle'

/** `counts` lists how many plain arguments the command can take, and `expected` says which. */
export function parse<Options extends OptionTypes>(
  args: string[],
  options: Options,
  counts = [0],
  expected = NO_ARGUMENTS,
) {
  const { values, positionals, tokens } = parseOrExplain(args, options, counts)
  const names = tokens.flatMap((token) => (token.kind === 'option' ? [token.name] : []))
  const repeated = names.find((name, index) => names.indexOf(name) < index)
  if (repeated) throw usage(`got --${repeated} twice, expected it once`)
  const count = positionals.length
  if (!counts.includes(count))
    throw usage(`got ${count} argument${count === 1 ? '' : 's'}, expected ${expected}`)
  return { values, positionals }
}

function parseOrExplain<Options extends OptionTypes>(args: string[], options: Options, counts: number[]) {
  try {
    return parseArgs({ args, options, allowPositionals: true, tokens: true })
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    if (!code?.startsWith('ERR_PARSE_ARGS')) throw error
    // Node goes on, after its first sentence, for several lines.
    const [cause] = message.split(/\.\s/)
    const unknown = /^Unknown option '(.*)'$/s.exec(cause)?.[1]
    if (unknown !== undefined) throw unknownOption(unknown, options, counts)
    throw usage(
      cause.replace(
        /'(--.+)' argument is ambiguous/,
        "'$1' got a value that begins with a dash, expected $1=VALUE for that",
      ),
    )
  }
}

function unknownOption(option: string, options: OptionTypes, counts: number[]): ShortlexError {
  const known = Object.keys(options).map((name) => `--${name}`)
  // A command with at most one plain argument takes a file there, and no state.
  const mayBeState = !option.startsWith('--') && Math.max(...counts) > 1
  const advice = mayBeState ? '; a state or moves that begin with a dash go last, after --' : ''
  return usage(`got the option ${describe(option)}, expected one of ${known.join(' ')}${advice}`)
}

export function required(option: string, value: string | undefined): string {
  if (!value) throw usage(`--${option} is missing`)
  return value
}

export function digits(option: string, value: string): string {
  if (!/^\d+$/.test(value)) throw usage(`got --${option} ${describe(value)}, expected a whole number`)
  return value
}

export function wholeNumber(option: string, value: string | undefined): number | undefined {
  if (value === undefined) return undefined
  const number = Number(digits(option, value))
  if (!Number.isSafeInteger(number))
    throw usage(`got --${option} ${describe(value)}, expected less than 2^53`)
  return number
}

/** A number of bytes, such as 16384, 16K or 1.5MiB. The units count by 1024. */
export function byteCount(option: string, value: string | undefined): number | undefined {
  if (value === undefined) return undefined
  const [, number, unit = 'B'] = /^(\d+|\d+\.\d+(?= ?[KMG])) ?(?:([KMG])(?:i?B)?|B)?$/i.exec(value) ?? []
  if (!number)
    throw usage(`got --${option} ${describe(value)}, expected a size such as 16384, 16K, 64M or 1G`)
  return Math.floor(Number(number) * 1024 ** 'BKMG'.indexOf(unit.toUpperCase()))
}

/** Refuses two things that cannot be done together, named as the user would write them. */
export function atMostOne(choices: Record<string, unknown>): void {
  const given = Object.keys(choices).filter((choice) => choices[choice] !== undefined)
  if (given.length > 1) throw usage(`got ${given.join(' and ')}, expected only one of them`)
}

export function usage(message: string): ShortlexError {
  return fault(`${message} (see shortlex --help)`)
}

/** Puts the place in the user's input, a file or a line number, in front of what `read` throws. */
export function within<Result>(place: string | number, read: () => Result): Result {
  try {
    return read()
  } catch (error) {
    // Neither a bug nor a failed write has a place in the input.
    if (!(error instanceof ShortlexError) || systemCodeOf(error)) throw error
    throw fault(`${typeof place === 'number' ? `line ${place}` : place}: ${error.message}`)
  }
}
