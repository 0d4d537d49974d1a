import type { Play } from './play.ts'

/** A puzzle's own moves come before the page's shortcuts. */
export function onKey(event: KeyboardEvent, play: Play): void {
  const { key, target } = event
  if (key === 'Escape') play.stop()
  const isTyping = target instanceof Element && target.matches('textarea, input:not([type="range"])')
  const isOnSlider = target instanceof HTMLInputElement && key.startsWith('Arrow')
  if (isTyping || isOnSlider || event.ctrlKey || event.metaKey || event.altKey) return

  const { keys } = play.game
  const spellings = [...(event.shiftKey ? [`${key}'`] : []), key, key.toUpperCase(), key.toLowerCase()]
  const [move] = spellings.flatMap((typed) =>
    keys.filter(({ name, shortcut }) => [name, shortcut].includes(typed)),
  )
  if (move) {
    event.preventDefault()
    play.press(move.name)
  } else document.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(key)}" i]`)?.click()
}
