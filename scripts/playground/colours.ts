/** The six colours of a cube, in the order of its faces. */
const CUBE = new Map([
  ['white', '#ffffff'],
  ['red', '#ff7066'],
  ['green', '#52cf7c'],
  ['yellow', '#ffe14d'],
  ['orange', '#ffab4a'],
  ['blue', '#6aa9ff'],
])
const INITIALS = [[...'URFDLB'], [...'WRGYOB'], [...'wrgyob']]
const LIGHT = ['#30343f', '#ffe14d']

/** One of `count` colours, evenly apart. */
export function hue(index: number, count: number): string {
  return `oklch(0.82 0.11 ${20 + (340 * index) / count})`
}

/** A label that names a colour gets it, and so do initials of faces or colours if all are. Any other gets a hue. */
export function colourOf(label: string, labels: string[]): string {
  const initials = INITIALS.find((letters) => labels.every((one) => letters.includes(one)))
  if (initials) return [...CUBE.values()][initials.indexOf(label)]
  // Inside rgb(), words such as `inherit` do not pass for colours.
  const named = CUBE.get(label.toLowerCase()) ?? `rgb(from ${label} r g b / 1)`
  return CSS.supports('color', named) ? named : hue(labels.indexOf(label), labels.length)
}

/** Off, on, and then a hue for each further way that a light has. */
export function colourOfLight(twist: number, ways: number): string {
  return LIGHT[twist] ?? hue(twist, ways)
}
