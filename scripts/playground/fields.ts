// The two fields in which a player types a level.
import { element, write } from './dom.ts'
import { type Level, LevelFault } from './game.ts'
import type { Play } from './play.ts'

const FIELDS = ['start', 'target'] as const
const input = (field: keyof Level) => element<HTMLInputElement>(field)

export function showLevel(level: Level): void {
  for (const field of FIELDS) input(field).value = level[field]
  showFault()
}

export function isEdited(level: Level): boolean {
  return FIELDS.some((field) => input(field).value !== level[field])
}

/** Begins the level in the fields. If there is none, says why and returns false. */
export function beginTyped(play: Play): boolean {
  try {
    play.begin(play.game.read({ start: input('start').value, target: input('target').value }))
    return true
  } catch (error) {
    if (!(error instanceof LevelFault)) throw error
    showFault(error)
    input(error.field).focus()
    return false
  }
}

export function showFault(fault?: LevelFault): void {
  for (const field of FIELDS) {
    input(field).ariaInvalid = `${field === fault?.field}`
    write(element(`${field}-fault`), field === fault?.field ? fault.message : '')
  }
}
