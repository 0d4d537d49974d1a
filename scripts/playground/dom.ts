export function element<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind
}

/** Strings go in as text, never as markup, so a definition cannot write into the page. */
export function create(tag: string, ...children: (string | Node)[]): HTMLElement {
  const created = document.createElement(tag)
  created.append(...children)
  return created
}

/** Leaves the same text alone, or a screen reader would announce it again. */
export function write(target: Element, text: string | number): void {
  if (target.textContent !== `${text}`) target.textContent = `${text}`
}

/** Hands values to the style sheet. */
export function setVariables(target: HTMLElement, values: Record<string, string | number>): void {
  for (const [name, value] of Object.entries(values)) target.style.setProperty(`--${name}`, `${value}`)
}
