// Pieces with labels and twists: `red`, `5+2`, `-3` for `3+1` of two, and `x?` where the twist does not show.
import { firstPoints } from '../points.ts'
import type { Puzzle } from '../types.ts'
import type { Alphabet, Look } from './alphabet.ts'
import { createJoiner } from './join.ts'
import { createPlainReader } from './plain.ts'

/** Pieces that look alike. They take `shades` colours from `colour` on: one for each twist that shows. */
export interface Sort {
  readonly colour: number
  readonly shades: number
}

export interface LabelledAlphabet extends Alphabet {
  /** How many colours there are. */
  readonly colours: number
  /** The colour of a sliding puzzle's blank. */
  readonly blank?: number
  /** The sort of the piece that belongs at each position. */
  readonly sorts: readonly Sort[]
  /** Fills a position's points, given the colour of its first. */
  paint(colour: number, position: number, state: Look): void
}

export const MAX_LABEL = 64

/** A label, then a question mark or a twist. Neither the notation's signs nor controls can be in a label. */
export const PIECE =
  /^(?!\p{M})([^\s,;/+\-?()[\]{}\p{Cc}\p{Cs}\p{Bidi_Control}]{1,64})(?:(\?)|\+(\d{1,3}))?$/u

/** The same for texts that show the same: keyboards differ in how they put an accent or an emoji together. */
export function appearanceOf(text: string): string {
  return /[^!-~]/.test(text) ? text.replace(/\p{Default_Ignorable_Code_Point}/gu, '').normalize() : text
}

export function labelledAlphabet(
  puzzle: Pick<Puzzle, 'pieces' | 'solved' | 'twists' | 'blank'>,
): LabelledAlphabet {
  const firsts = firstPoints(puzzle)
  const waysAt = (position: number) => firsts[position + 1] - firsts[position]
  const words = puzzle.solved ?? Array.from({ length: puzzle.pieces }, (_, position) => `${position + 1}`)
  const spellings: string[] = []
  /** For each colour, the one at the next point of the same piece. */
  const following: number[] = []
  /** For each number of twists, the colour that each way to write a piece puts first. */
  const readings = new Map<number, Map<string, number>>()
  const known = new Map<string, Sort>()

  function addSort(label: string, hidden: boolean, ways: number): Sort {
    const sort = { colour: spellings.length, shades: hidden ? 1 : ways }
    const reading = readings.get(ways) ?? new Map()
    readings.set(ways, reading)
    for (let twist = 0; twist < sort.shades; twist++) {
      const colour = sort.colour + twist
      spellings[colour] = hidden ? `${label}?` : twist ? `${label}+${twist}` : label
      following[colour] = sort.colour + ((twist + 1) % sort.shades)
      for (const written of [label, appearanceOf(label)]) {
        reading.set(hidden ? `${written}?` : `${written}+${twist}`, colour)
        if (!hidden && !twist) reading.set(written, colour)
        if (ways === 2 && twist) reading.set(`-${written}`, colour)
      }
    }
    return sort
  }

  const sorts = words.map((word, position) => {
    const [, label, hidden = ''] = PIECE.exec(word) ?? []
    const key = `${label}${hidden} ${waysAt(position)}`
    const sort = known.get(key) ?? addSort(label, hidden !== '', waysAt(position))
    known.set(key, sort)
    return sort
  })

  function paint(colour: number, position: number, state: Look): void {
    for (let point = firsts[position]; point < firsts[position + 1]; point++, colour = following[colour]) {
      state[point] = colour
    }
  }

  const readingAt = words.map((_, position) => readings.get(waysAt(position)))
  function put(piece: string | number, position: number, state: Look): boolean {
    const reading = readingAt[position]
    const colour = reading?.get(`${piece}`) ?? reading?.get(appearanceOf(`${piece}`))
    if (colour !== undefined) paint(colour, position, state)
    return colour !== undefined
  }

  const solved = new Uint8Array(firsts[puzzle.pieces])
  for (const [position, word] of words.entries()) put(word, position, solved)

  const stock = new Int16Array(spellings.length)
  for (const colour of solved) stock[colour]++
  const left = stock.slice()
  function miscount(state: Look): string | undefined {
    left.set(stock)
    for (let point = 0; point < solved.length; point++) {
      if (--left[state[point]] < 0) return describeCounts(spell(state), words)
    }
    return undefined
  }

  function advise(stranger: string): string | undefined {
    const twin = spellings.find((spelling) => spelling.toLowerCase() === stranger.toLowerCase())
    if (twin) return twin === stranger ? undefined : ` (write ${twin})`
    return puzzle.blank && ` (the blank is written ${puzzle.blank})`
  }

  const spell = (state: Look) => words.map((_, position) => spellings[state[firsts[position]]])

  const isTerse = words.every((word) => /^.\p{M}*([+?]|$)/u.test(word))
  const separator = isTerse && !puzzle.twists ? '' : ','
  const join = createJoiner(spellings, separator)
  const write = (state: Look) => (puzzle.twists ? spell(state).join(separator) : join(state, puzzle.pieces))

  return {
    solved,
    isTerse,
    readPlain: separator ? undefined : createPlainReader(write(solved), solved),
    put,
    miscount,
    advise,
    spell,
    write,
    colours: spellings.length,
    blank: puzzle.blank === undefined ? undefined : spellings.indexOf(puzzle.blank),
    sorts,
    paint,
  }
}

function describeCounts(got: readonly string[], wanted: readonly string[]): string {
  const [gotLabels, wantedLabels] = [got, wanted].map((pieces) => pieces.map((piece) => piece.split('+')[0]))
  const labels = [...new Set(wantedLabels)]
  const countIn = (list: string[], label: string) => list.filter((other) => other === label).length
  if (labels.length === wanted.length)
    return `piece ${labels.find((label) => countIn(gotLabels, label) > 1)} twice`
  const counts = (list: string[]) => labels.map((label) => `${countIn(list, label)} ${label}`).join(', ')
  const [found, right] = [counts(gotLabels), counts(wantedLabels)]
  return found === right ? 'pieces where they have another number of twists' : `${found} rather than ${right}`
}
