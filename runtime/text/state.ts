// States as people write them, in any alphabet.
import { describe, ShortlexError } from '../error.ts'
import type { Puzzle, State } from '../types.ts'
import type { Alphabet, Look } from './alphabet.ts'
import { cutState, LINE_END, skipSeparators } from './words.ts'

export type Shape = Pick<Puzzle, 'pieces' | 'grid' | 'twists'>

export interface Notation {
  /** Reads exactly one state. */
  read(state: State, into: Look): Look
  /** Reads the state that begins at `start`. Returns where the next one may begin. */
  scan(text: string, start: number, into: Look): number
  write(state: Look): string
}

export function createNotation(shape: Shape, { solved, isTerse, put, spell }: Alphabet): Notation {
  const { pieces, grid } = shape
  const write = (state: Look) => spell(state).join(isTerse && !shape.twists ? '' : ',')
  const labelsOf = (state: Look) => spell(state).map((piece) => piece.split('+')[0])
  const stock = new Int16Array(solved.length)
  for (const colour of solved) stock[colour]++
  const left = stock.slice()

  // Most states are a character a piece, and are read in one pass that adds up weights. Each colour
  // weighs as much as all the pieces before it and one more, so only the right pieces give the right sum.
  const plain = write(solved)
  const colours = new Uint8Array(128)
  const weights = new Float64Array(128).fill(Number.NaN)
  let total = 0
  for (let at = 0; at < pieces && plain.length === pieces; at++) {
    const code = plain.charCodeAt(at)
    if (weights[code]) continue
    colours[code] = solved[at]
    weights[code] = total + 1
    total += weights[code] * stock[solved[at]]
  }
  const plainLength = total > 0 && total < 2 ** 53 ? pieces : -1

  const readPlain = (text: string, into: Look): boolean => {
    let sum = 0
    for (let at = 0; at < pieces; at++) {
      const code = text.charCodeAt(at)
      into[at] = colours[code]
      sum += weights[code]
    }
    return sum === total
  }

  /** Returns what is wrong with the list, if anything is. */
  function readList(list: ArrayLike<number | string>, into: Look): string | undefined {
    for (let position = 0; position < pieces && position < list.length; position++) {
      const piece = list[position]
      if ((typeof piece !== 'string' && typeof piece !== 'number') || !put(piece, position, into)) {
        return `piece ${/^\d{1,9}$/.test(describe(piece).replaceAll('"', '')) ? piece : describe(piece)}`
      }
    }
    if (list.length !== pieces) return `${list.length} of ${pieces} pieces`
    left.set(stock)
    for (let point = 0; point < solved.length; point++) if (--left[into[point]] < 0) return miscount(into)
    return undefined
  }

  function miscount(state: Look): string {
    const [got, wanted] = [labelsOf(state), labelsOf(solved)]
    const labels = [...new Set(wanted)]
    if (labels.length === pieces) return `piece ${got.find((label, at) => got.indexOf(label) < at)} twice`
    const counts = (list: string[]) =>
      labels.map((label) => `${list.filter((one) => one === label).length} ${label}`)
    return `${counts(got).join(', ')} rather than ${counts(wanted).join(', ')}`
  }

  function refuse(fault: string, input: unknown): ShortlexError {
    const pieceAt = spell(solved)
    const rows = grid?.map((row) => row.flatMap((position) => pieceAt[position - 1] ?? []))
    let expected = `the pieces of ${plain} on one line${rows ? ` or, as drawn, ${rows.join('/')}` : ''}`
    if (fault === 'piece 0') expected += '; to count from 0, give the puzzle a "solved" that does'
    if (/^\(/.test(`${fault}`)) {
      fault = 'a cycle or a list'
      expected =
        'a list in square brackets, or for a cycle the state that it leads to: [1,3,2] or, for the cycle (1,3,2), [2,3,1]'
    }
    return new ShortlexError('BAD_STATE', `got ${fault} in ${describe(input)}, expected ${expected}`)
  }

  function scan(text: string, start: number, into: Look): number {
    const cut = cutState(text, start, shape, isTerse)
    const fault = text[start] === '(' ? '(' : (cut.fault ?? readList(cut.pieces, into))
    if (fault) throw refuse(fault, text.slice(start).split(LINE_END, 1)[0])
    return cut.end
  }

  function readAny(state: State, into: Look): Look {
    if (typeof state === 'string') {
      const text = state.trim()
      if (scan(text, skipSeparators(text, 0), into) < text.length)
        throw refuse('more after the last piece', text)
    } else {
      const fault = state?.length >= 0 ? readList(state, into) : 'no string or array'
      if (fault) throw refuse(fault, state)
    }
    return into
  }

  return {
    read: (state, into) =>
      typeof state === 'string' && state.length === plainLength && readPlain(state, into)
        ? into
        : readAny(state, into),
    scan,
    write,
  }
}
