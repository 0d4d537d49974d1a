// Makes moves as their names are typed. `U` is made at once, and a `2` after it turns that move into `U2`.
import type { Game, Position } from './game.ts'
import type { Play } from './play.ts'

/** The name so far, whether a move was made for it, and the position that it left. */
let word: { text: string; isMade: boolean; position: Position } | undefined

/** Shift tells `A` from `a` where a puzzle has both. Elsewhere it is free to tell `R'` from `R`. */
export function meaningOfShift({ keys }: Game): 'capital' | 'prime' | undefined {
  if (new Set(keys.map(({ name }) => name.toLowerCase())).size < keys.length) return 'capital'
  return keys.some(({ name }) => /^[a-z]'$/i.test(name)) ? 'prime' : undefined
}

export function beginsName({ keys }: Game, text: string): boolean {
  return keys.some(({ name }) => name.toLowerCase().startsWith(text.toLowerCase()))
}

/** Returns false if the key is no part of a name, nor a space that may be needed to end one. */
export function typeName({ key, shiftKey }: KeyboardEvent, play: Play): boolean {
  const { game } = play
  const before = word?.position === play.position ? word : undefined
  word = undefined
  if (before && key === ' ') return game.keys.some(({ name }) => name.length > 1)
  if ([...key].length > 1) return false
  const begun = before && beginsName(game, before.text + key) ? before : undefined
  const text = (begun?.text ?? '') + key
  if (!beginsName(game, text)) return false

  const isPrime = shiftKey && /^[a-z]$/i.test(text) && meaningOfShift(game) === 'prime'
  const name = (isPrime && nameLike(game, `${text}'`)) || nameLike(game, text)
  if (name && begun?.isMade) play.undo()
  const made = play.past.length
  if (name) play.press(name)
  word = { text, isMade: name ? play.past.length > made : !!begun?.isMade, position: play.position }
  return true
}

function nameLike({ keys }: Game, text: string): string | undefined {
  const names = keys.map(({ name }) => name)
  return names.includes(text) ? text : names.find((name) => name.toLowerCase() === text.toLowerCase())
}
