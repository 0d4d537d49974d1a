// Connects the page's controls to the game on the chosen tab.
import { element } from './dom.ts'
import { beginTyped, isEdited, showFault } from './fields.ts'
import type { Game } from './game.ts'
import { gridGame } from './grid.ts'
import { onKey } from './keyboard.ts'
import { Play } from './play.ts'
import { SHELF } from './shelf.ts'
import { render } from './view.ts'
import { generateOrStop } from './workshop.ts'

const OWN = 'own'
const TABS = [...Object.keys(SHELF), OWN]

/** Each tab keeps its game while another is shown. */
const plays = new Map<string, Promise<Play>>()
let chosen: string
/** Unset while a table is generated, and on the last tab until there is a puzzle. */
let current: Play | undefined

function start(game: Game): Play {
  const play = new Play(game, () => play === current && render(play))
  return play
}

async function choose(tab: string): Promise<void> {
  if (current?.isSolving) current.stop()
  chosen = tab
  current = undefined
  for (const other of TABS) element(other).ariaPressed = `${other === tab}`
  element('workshop').hidden = tab !== OWN
  if (tab !== OWN && !plays.has(tab)) plays.set(tab, SHELF[tab]().then(start))
  element('game').hidden = !plays.has(tab)
  element('game').inert = true
  const play = await plays.get(tab)
  if (!play || tab !== chosen) return
  current = play
  element('game').inert = false
  render(play)
}

function on<Type extends keyof HTMLElementEventMap>(
  id: string,
  type: Type,
  action: (play: Play, event: HTMLElementEventMap[Type]) => void,
): void {
  element(id).addEventListener(type, (event) => current && action(current, event))
}

for (const tab of TABS) element(tab).addEventListener('click', () => tab !== chosen && choose(tab))

element('generate').addEventListener('click', async () => {
  const solver = await generateOrStop()
  if (!solver) return
  plays.set(OWN, Promise.resolve(start(gridGame(solver))))
  if (chosen === OWN) choose(OWN)
})

on('undo', 'click', (play) => play.undo())
on('restart', 'click', (play) => play.restart())
on('hint', 'click', (play) => play.showHint())
on('deal', 'click', (play) => play.deal())
on('solve', 'click', (play) => {
  if (play.isSolving) play.stop()
  else if (!isEdited(play.level) || beginTyped(play)) play.solve()
})
on('board', 'click', (play, { clientX, clientY }) => {
  if (!play.game.keyAt) return
  const { left, top, width } = element('board').getBoundingClientRect()
  const unit = width / play.game.draw(play.position).width
  play.tap({ x: (clientX - left) / unit, y: (clientY - top) / unit })
})
on('difficulty', 'input', (play) => {
  play.difficulty = element<HTMLInputElement>('difficulty').valueAsNumber
  render(play)
})
on('custom', 'input', () => showFault())
on('custom', 'submit', (play, event) => {
  event.preventDefault()
  beginTyped(play)
})
addEventListener('keydown', (event) => current && onKey(event, current))

choose(TABS[0])
