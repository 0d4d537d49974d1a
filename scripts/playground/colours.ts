/** The six colours of a cube, in the order of its faces. */
const CUBE = ['#ffffff', '#ff7066', '#52cf7c', '#ffe14d', '#ffab4a', '#6aa9ff']
const SPELLINGS = [[...'URFDLB'], [...'WRGYOB'], ['white', 'red', 'green', 'yellow', 'orange', 'blue']]

/** One of `count` colours, evenly apart, and all light enough for dark text. */
export function hue(index: number, count: number): string {
  return `oklch(0.82 0.11 ${20 + (340 * index) / count})`
}

/** Labels that all name faces or colours get those colours. Any others get a hue each. */
export function colourOf(label: string, labels: string[]): string {
  const spelling = SPELLINGS.find((names) => labels.every((one) => names.includes(one)))
  return spelling ? CUBE[spelling.indexOf(label)] : hue(labels.indexOf(label), labels.length)
}
