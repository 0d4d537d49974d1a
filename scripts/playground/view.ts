// Shows a game in progress.
import { create, element, setVariables, write } from './dom.ts'
import { showLevel } from './fields.ts'
import type { Fixture, Picture } from './game.ts'
import { bindKeys, leaveField } from './keyboard.ts'
import type { Play } from './play.ts'

/** What is on the page, so that only what changed is built anew. */
let shown: Partial<Pick<Play, 'game' | 'level' | 'answer'>> = {}

export function render(play: Play): void {
  const { game, level, answer } = play
  if (game !== shown.game) setUp(play)
  if (level !== shown.level) showLevel(level)
  if (answer !== shown.answer)
    element('answer').replaceChildren(...(answer?.moves ?? []).map(({ name }) => create('li', name)))
  shown = { game, level, answer }

  draw('board', game.draw(play.position))
  draw('goal', game.draw({ state: game.nearestGoal?.(play.position.state) ?? level.target }))
  write(element('moves'), play.past.length)
  write(element('par'), play.par)
  write(element('left'), play.movesLeft?.length ?? 'no way')
  write(element('solve'), play.isSolving ? 'Stop' : 'Solve')
  element<HTMLInputElement>('difficulty').valueAsNumber = play.difficulty
  write(element('next-par'), play.difficulty)
  const [tone, text] = statusOf(play)
  element('status').className = tone
  write(element('status'), text)
  markHint(play)
  markAnswer(answer?.begun ?? 0)
}

/** Hands the keys to the game, and scrolls to it unless the board and its target are in sight. */
export function turnToBoard(): void {
  leaveField()
  const boxes = ['board', 'goal'].map((id) => element(id).getBoundingClientRect())
  if (boxes.some(({ top, bottom }) => top < 0 || bottom > innerHeight)) element('table').scrollIntoView()
}

function setUp(play: Play): void {
  const { look, keys, notation, maxPar, nearestGoal } = play.game
  element('game').dataset.look = look
  for (const id of ['board', 'goal']) element(id).replaceChildren()
  write(element('goal-name'), nearestGoal ? 'Nearest target' : 'Target')
  element('target-field').hidden = nearestGoal !== undefined
  write(element('notation'), notation)
  Object.assign(element('difficulty'), { min: Math.min(1, maxPar), max: maxPar })
  const buttons = keys.map(({ name, caption }) => {
    const button = create('button', create('b', name), ...(caption ? [' ', create('small', caption)] : []))
    button.addEventListener('click', () => play.press(name))
    return button
  })
  element('keys').replaceChildren(...buttons)
  bindKeys(play.game, buttons)
  // Full rows, where the count allows, keep a cube's U, U' and U2 together.
  const columns = [6, 5, 4, 3].find((count) => keys.length % count === 0) ?? Math.min(keys.length, 4)
  setVariables(element('keys'), { columns })
}

/** The pieces keep their elements from one position to the next, so that CSS can slide them. */
function draw(id: 'board' | 'goal', { width, height, fixtures, pieces, words }: Picture): void {
  const stage = element(id)
  setVariables(stage, { across: width, down: height })
  if (stage.children.length !== fixtures.length + pieces.length)
    stage.replaceChildren(...fixtures.map(drawFixture), ...pieces.map(() => create('span')))
  pieces.forEach(({ label, turn, ...place }, at) => {
    const piece = stage.children[fixtures.length + at] as HTMLElement
    write(piece, label)
    setVariables(piece, { ...place, turn: turn ?? 0, letters: [...label].length })
    piece.className = turn === undefined ? '' : turn ? 'dial twisted' : 'dial'
  })
  write(element(`${id}-words`), words)
}

function drawFixture({ kind, ...box }: Fixture): HTMLElement {
  const fixture = create('div')
  fixture.className = kind
  setVariables(fixture, box)
  return fixture
}

function statusOf(play: Play): [tone: string, text: string] {
  const { refusal, movesLeft, hint } = play
  const excess = play.past.length - play.par
  if (refusal) return ['refused', refusal]
  if (!movesLeft) return ['refused', 'The target is out of reach from here. Undo, or restart.']
  if (play.isWon) return ['won', excess ? `Solved, ${excess} over par.` : 'Solved at par!']
  if (hint) return ['hint', `Try ${hint.keys.join(', then ')}.`]
  if (play.answer) return ['', 'The shortest answer is below.']
  if (play.position.held) return ['', 'Now pick the peg to put it on.']
  return ['', play.game.rules]
}

/** Rings the key to press next. A move of two keys also gets an arrow from one to the other. */
function markHint({ game, hint, position }: Play): void {
  const [from, to] = (hint?.keys ?? []).map((key) => game.keys.findIndex(({ name }) => name === key))
  const next = hint && position.held === hint.keys[0] ? to : from
  for (const [at, button] of [...element('keys').children].entries())
    button.classList.toggle('hinted', at === next)
  element('arrow').hidden = to === undefined
  if (to !== undefined)
    setVariables(element('arrow'), { from, length: Math.abs(to - from), way: Math.sign(to - from) })
}

function markAnswer(begun: number): void {
  const list = element('answer')
  list.querySelector('[aria-current]')?.removeAttribute('aria-current')
  list.children[begun - 1]?.setAttribute('aria-current', 'step')
}
