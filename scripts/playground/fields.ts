// The two fields in which a player types a level.
import { element, write } from './dom.ts'
import { type Game, type Level, LevelFault } from './game.ts'

const FIELDS = ['start', 'target'] as const
const input = (field: keyof Level) => element<HTMLInputElement>(field)

export function showLevel(level: Level): void {
  for (const field of FIELDS) input(field).value = level[field]
  showFault()
}

/** The level in the fields. If there is none, says why. */
export function readLevel(game: Game): Level | undefined {
  try {
    return game.read({ start: input('start').value, target: input('target').value })
  } catch (error) {
    if (!(error instanceof LevelFault)) throw error
    showFault(error)
    input(error.field).focus()
    return undefined
  }
}

export function isRefused(): boolean {
  return FIELDS.some((field) => input(field).ariaInvalid === 'true')
}

export function showFault(fault?: LevelFault): void {
  for (const field of FIELDS) {
    input(field).ariaInvalid = `${field === fault?.field}`
    write(element(`${field}-fault`), field === fault?.field ? fault.message : '')
  }
}
