// Chooses a colour for each label, where a puzzle is one of colours.

/** Each with the labels that ask for it: its name, its initial, and the face of a cube that has it. */
const PALETTE: [colour: number, labels: RegExp][] = [
  [203, /^(red|r)$/i],
  [226, /^(yellow|y|d)$/i],
  [75, /^(blue|b)$/i],
  [77, /^(green|g|f)$/i],
  [208, /^(orange|o|l)$/i],
  [231, /^(white|w|u)$/i],
  [141, /^(purple|p)$/i],
  [87, /^(cyan)$/i],
  [218, /^(pink)$/i],
  [248, /^(gr[ae]y|black|x)$/i],
  [137, /^(brown)$/i],
  [154, /^(lime)$/i],
]

/** `labels` has one for each piece. Pieces that all differ get no colours, and nor do too many sorts. */
export function paletteFor(labels: string[]): Map<string, number> {
  const sorts = [...new Set(labels)]
  const colours = new Map<string, number>()
  if (sorts.length === labels.length || sorts.length > PALETTE.length) return colours
  const free = new Set(PALETTE)
  for (const mustAsk of [true, false]) {
    for (const label of sorts) {
      const entry = [...free].find(([, askers]) => !mustAsk || askers.test(label))
      if (!entry || colours.has(label)) continue
      colours.set(label, entry[0])
      free.delete(entry)
    }
  }
  return colours
}
