// Connects the page's controls to the game on the chosen tab.
import { element } from './dom.ts'
import { isRefused, readLevel, showFault, showLevel } from './fields.ts'
import type { Game } from './game.ts'
import { gridGame } from './grid.ts'
import { onKey } from './keyboard.ts'
import { Play, type Saved } from './play.ts'
import { SHELF } from './shelf.ts'
import { keep, recall } from './storage.ts'
import { render, turnToBoard } from './view.ts'
import { box, generate, stopGenerating } from './workshop.ts'

const OWN = 'own'
const TABS = [...Object.keys(SHELF), OWN]

/** Each tab keeps its game while another is shown. */
const plays = new Map<string, Promise<Play>>()
let chosen: string
/** Unset while a table is generated, and on the last tab until there is a puzzle. */
let current: Play | undefined

function start(tab: string, game: Game): Play {
  const play = new Play(game, () => play === current && show(play))
  const saved = recall<Saved>(tab)
  try {
    if (saved) play.resume(saved)
  } catch {
    // Another release of the page saved it.
    play.deal()
  }
  return play
}

function show(play: Play): void {
  render(play)
  keep(chosen, play.save())
}

async function choose(tab: string): Promise<void> {
  if (current?.isSolving) current.stop()
  chosen = tab
  current = undefined
  keep('tab', tab)
  for (const other of TABS) element(other).ariaPressed = `${other === tab}`
  element('workshop').hidden = tab !== OWN
  if (tab !== OWN && !plays.has(tab))
    plays.set(
      tab,
      SHELF[tab]().then((game) => start(tab, game)),
    )
  element('game').hidden = element('legend').hidden = !plays.has(tab)
  element('game').inert = true
  const play = await plays.get(tab)
  if (!play || tab !== chosen) return
  current = play
  element('game').inert = false
  show(play)
}

/** Returns whether the puzzle is now on show. The same text again keeps its game. */
async function makeOwn(text: string): Promise<boolean> {
  const solver = await generate(text)
  if (!solver) return false
  if (text !== recall('puzzle')) keep(OWN, null)
  keep('puzzle', text)
  plays.set(OWN, Promise.resolve(start(OWN, gridGame(solver))))
  if (chosen === OWN) await choose(OWN)
  return chosen === OWN
}

/** Solves the level in the fields. Once they have been refused, it is the game on the board. */
function solve(play: Play): void {
  const level = isRefused() ? play.level : readLevel(play.game)
  if (!level) return
  if (level.start !== play.level.start || level.target !== play.level.target) play.begin(level)
  showLevel(level)
  play.solve()
  turnToBoard()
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
  if (!stopGenerating() && (await makeOwn(box.value))) turnToBoard()
})

on('undo', 'click', (play) => play.undo())
on('restart', 'click', (play) => {
  play.restart()
  showLevel(play.level)
})
on('hint', 'click', (play) => play.showHint())
on('deal', 'click', (play) => {
  play.deal()
  turnToBoard()
})
on('solve', 'click', (play) => (play.isSolving ? play.stop() : solve(play)))
on('board', 'click', (play, { clientX, clientY }) => {
  if (!play.game.keyAt) return
  const { left, top, width } = element('board').getBoundingClientRect()
  const unit = width / play.game.draw(play.position).width
  play.tap({ x: (clientX - left) / unit, y: (clientY - top) / unit })
})
on('difficulty', 'input', (play) => {
  play.difficulty = element<HTMLInputElement>('difficulty').valueAsNumber
  show(play)
})
on('custom', 'input', () => showFault())
on('custom', 'submit', (play, event) => {
  event.preventDefault()
  const level = readLevel(play.game)
  if (!level) return
  play.begin(level)
  turnToBoard()
})
addEventListener('keydown', (event) => {
  if (event.key === 'Escape') {
    if (chosen === OWN) stopGenerating()
    current?.stop()
  }
  if (current) onKey(event, current)
})

choose(TABS.find((tab) => tab === recall('tab')) ?? TABS[0])
const ownPuzzle = recall<string>('puzzle')
if (ownPuzzle) makeOwn(ownPuzzle)
