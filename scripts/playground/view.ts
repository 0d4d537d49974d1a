import type { Game, Key, Position } from './game.ts'

export function element<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind
}

export function keyButton(key: Key): HTMLButtonElement {
  return element(`key-${key}`)
}

/** The pieces keep their elements from one position to the next, so that CSS can slide them. */
export function draw(stage: HTMLElement, game: Game, position: Position): void {
  const places = game.place(position)
  if (stage.children.length !== places.length) {
    stage.replaceChildren(...places.map(() => document.createElement('span')))
  }
  places.forEach((place, index) => {
    const piece = stage.children[index] as HTMLElement
    piece.textContent = `${index + 1}`
    for (const [name, value] of Object.entries({ ...place, index }))
      piece.style.setProperty(`--${name}`, `${value}`)
  })
  stage.setAttribute('aria-label', position.state)
}
