import { board } from './board.ts'
import { type Game, KEYS, type Key, type Level, type Position } from './game.ts'
import { hanoi } from './hanoi.ts'
import { draw, element, keyButton } from './view.ts'

const GAMES = { board, hanoi }
const MOVE_MS = 500

const difficulty = element<HTMLInputElement>('difficulty')
const startField = element<HTMLInputElement>('start')
const targetField = element<HTMLInputElement>('target')

let game: Game
let level: Level
let position: Position
/** The states before the present one. */
let past: string[]
/** The timer of the solution, while it plays. */
let playing: number | undefined

function choose(name: keyof typeof GAMES): void {
  game = GAMES[name]
  document.body.dataset.game = name
  for (const other of Object.keys(GAMES)) element(other).setAttribute('aria-pressed', `${other === name}`)
  for (const key of KEYS) element(`label-${key}`).textContent = game.keyLabels[key]
  for (const stage of ['stage', 'goal']) element(stage).replaceChildren()
  difficulty.max = `${game.difficulty.max}`
  difficulty.value = `${game.difficulty.first}`
  deal()
}

function deal(): void {
  element('difficulty-value').textContent = difficulty.value
  begin(game.level(difficulty.valueAsNumber))
}

function begin(next: Level): void {
  level = next
  position = { state: level.start }
  past = []
  startField.value = level.start
  targetField.value = level.target
  element('fault').textContent = ''
  element('par').textContent = `${game.par(level.start, level.target)}`
  draw(element('goal'), game, { state: level.target })
  render()
}

function render(message = game.rules, hinted: Key[] = []): void {
  const left = game.par(position.state, level.target)
  const excess = past.length - game.par(level.start, level.target)
  if (!left) stop()
  draw(element('stage'), game, position)
  element('moves').textContent = `${past.length}`
  element('left').textContent = `${left}`
  element('status').textContent = left ? message : `Solved ${excess ? `in ${excess} over par` : 'at par'}!`
  for (const key of KEYS) keyButton(key).classList.toggle('hinted', hinted.includes(key))
}

function press(key: Key): void {
  const result = game.press(position, key)
  if (typeof result === 'string') {
    putDown()
    render(result)
    return
  }
  if (result.state !== position.state) past.push(position.state)
  position = result
  render()
}

function hint(): void {
  putDown()
  const keys = game.hint(position.state, level.target)
  render(`Try ${keys.join(', then ')}.`, keys)
}

function undo(): void {
  position = { state: past.pop() ?? position.state }
  render()
}

/** Makes the hinted move, and then the next, until the level is solved. */
function play(): void {
  putDown()
  const keys = game.hint(position.state, level.target)
  if (keys.length) pressInTurn(keys, MOVE_MS / keys.length)
}

function pressInTurn([key, ...rest]: Key[], beatMs: number): void {
  element('solve').textContent = 'Stop'
  playing = setTimeout(() => (rest.length ? pressInTurn(rest, beatMs) : play()), beatMs)
  press(key)
}

/** Lets go of the disk in the player's hand, if there is one. */
function putDown(): void {
  position = { state: position.state }
}

function stop(): void {
  clearTimeout(playing)
  playing = undefined
  element('solve').textContent = 'Solve'
}

function readLevel(): void {
  try {
    begin(game.read({ start: startField.value, target: targetField.value }))
  } catch (error) {
    element('fault').textContent = (error as Error).message
  }
}

/** Whatever the player does interrupts the solution. */
function on(id: string, type: string, action: () => void): void {
  element(id).addEventListener(type, (event) => {
    event.preventDefault()
    stop()
    action()
  })
}

on('board', 'click', () => choose('board'))
on('hanoi', 'click', () => choose('hanoi'))
for (const key of KEYS) on(`key-${key}`, 'click', () => press(key))
on('hint', 'click', hint)
on('undo', 'click', undo)
on('restart', 'click', () => begin(level))
on('deal', 'click', deal)
on('difficulty', 'input', deal)
on('custom', 'submit', readLevel)
element('solve').addEventListener('click', () => (playing ? stop() : play()))

addEventListener('keydown', (event) => {
  const isTyping = event.target === startField || event.target === targetField
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return
  const buttons = document.querySelectorAll<HTMLElement>('[aria-keyshortcuts]')
  for (const button of buttons)
    if (button.getAttribute('aria-keyshortcuts') === event.key.toUpperCase()) button.click()
})

choose('board')
