// What each key does in a game, and the footer that says so.
import { create, element } from './dom.ts'
import type { Game } from './game.ts'
import type { Play } from './play.ts'
import { beginsName, meaningOfShift, typeName } from './typing.ts'

interface Shortcut {
  key: string
  meaning: string
  button: HTMLElement
}

const COMMANDS = [
  { key: 'Z', meaning: 'undo', button: element('undo') },
  { key: 'X', meaning: 'restart', button: element('restart') },
  { key: 'H', meaning: 'hint', button: element('hint') },
  { key: 'S', meaning: 'solve', button: element('solve') },
  { key: 'N', meaning: 'new level', button: element('deal') },
]
/** For moves with names such as `↻`, which a keyboard may lack. */
const SPARE_KEYS = [...'1234567890ABCDEFGIJKLMOPQRTUVWY']

const isTypable = (name: string) => /^[!-~]+$/.test(name)

let shortcuts: Shortcut[] = []

/** A puzzle's own moves come first: a command whose letter begins a move's name goes without a key. */
export function bindKeys(game: Game, buttons: HTMLElement[]): void {
  const spare = SPARE_KEYS.filter((key) => !beginsName(game, key))
  const moves = game.keys.flatMap(({ name, arrow }, at) => {
    const key = arrow ?? (isTypable(name) ? undefined : spare.shift())
    return key ? { key, meaning: name, button: buttons[at] } : []
  })
  shortcuts = [...moves, ...COMMANDS.filter(({ key }) => !beginsName(game, key))]
  for (const { button } of COMMANDS) button.removeAttribute('aria-keyshortcuts')
  for (const { key, button } of shortcuts) button.setAttribute('aria-keyshortcuts', key)

  const listed = shortcuts.filter(({ key }) => !key.startsWith('Arrow'))
  element('legend').replaceChildren(
    howToMove(game),
    ...listed.flatMap(({ key, meaning }) => [create('kbd', key), `\u00a0${meaning}, `]),
  )
}

function howToMove(game: Game): string {
  const { look, keys } = game
  const long = keys.findLast(({ name }) => name.length > 1 && isTypable(name))
  const shift = meaningOfShift(game)
  return [
    look === 'pegs' ? "type a peg's letter" : "type a move's name",
    long ? `, such as ${long.name} (a space ends it)` : '',
    shift ? `, with Shift for a ${shift}` : '',
    keys.some(({ arrow }) => arrow) ? ', or move the gap with the arrows. ' : '. ',
  ].join('')
}

export function onKey(event: KeyboardEvent, play: Play): void {
  const { key, target } = event
  const isInField = target instanceof Element && target.matches('textarea, input:not([type="range"])')
  const isForSlider = target instanceof HTMLInputElement && key.startsWith('Arrow')
  // Some keyboards need AltGr for a character, and report it as Ctrl and Alt.
  const isChord = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph')
  if (isInField || isForSlider || isChord || key === 'Shift' || key === 'AltGraph') return

  if (!typeName(event, play)) {
    const shortcut = shortcuts.find((one) => one.key.toLowerCase() === key.toLowerCase())
    if (!shortcut) return
    shortcut.button.click()
  }
  event.preventDefault()
  leaveField()
}

/** A field or the slider would keep the keys that are meant for the game. */
export function leaveField(): void {
  if (document.activeElement instanceof HTMLInputElement) element('table').focus({ preventScroll: true })
}
