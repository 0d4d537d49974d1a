// Shows a game in progress.
import { create, element, setVariables, write } from './dom.ts'
import { showLevel } from './fields.ts'
import type { Picture } from './game.ts'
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
  draw('goal', game.draw({ state: level.target }))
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

function setUp(play: Play): void {
  const { look, keys, notation, maxPar } = play.game
  element('game').dataset.look = look
  for (const id of ['board', 'goal']) element(id).replaceChildren()
  write(element('notation'), notation)
  Object.assign(element('difficulty'), { min: Math.min(1, maxPar), max: maxPar })
  const buttons = keys.map(({ name, caption }) => {
    const button = create('button', create('b', name), ...(caption ? [' ', create('small', caption)] : []))
    button.addEventListener('click', () => play.press(name))
    return button
  })
  element('keys').replaceChildren(...buttons)
  // Full rows, where the count allows, keep a cube's U, U' and U2 together.
  const columns = [6, 5, 4, 3].find((count) => keys.length % count === 0) ?? Math.min(keys.length, 4)
  setVariables(element('keys'), { columns })
}

/** The pieces keep their elements from one position to the next, so that CSS can slide them. */
function draw(id: 'board' | 'goal', { width, height, pieces, words }: Picture): void {
  const stage = element(id)
  setVariables(stage, { across: width, down: height })
  if (stage.children.length !== pieces.length) stage.replaceChildren(...pieces.map(() => create('span')))
  pieces.forEach(({ label, turn, ...place }, at) => {
    const piece = stage.children[at] as HTMLElement
    write(piece, label)
    setVariables(piece, { ...place, turn: turn ?? 0, letters: [...label].length })
    piece.className = turn === undefined ? '' : turn ? 'dial twisted' : 'dial'
  })
  write(element(`${id}-words`), words)
}

function statusOf(play: Play): [tone: string, text: string] {
  const { refusal, movesLeft, hint } = play
  const excess = play.past.length - play.par
  if (refusal) return ['refused', refusal]
  if (!movesLeft) return ['refused', 'The target is out of reach from here. Undo, or restart.']
  if (!movesLeft.length) return ['won', excess ? `Solved, ${excess} over par.` : 'Solved at par!']
  if (hint) return ['hint', `Try ${hint.keys.join(', then ')}.`]
  if (play.answer) return ['', 'The shortest answer:']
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
  const current = list.children[begun - 1] as HTMLElement | undefined
  current?.setAttribute('aria-current', 'step')
  // Not scrollIntoView, which would move the page as well.
  if (current) list.scrollLeft = current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2
}
