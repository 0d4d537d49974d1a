import { describe } from '../../runtime/error.ts'
import { MAX_LABEL, PIECE } from '../../runtime/text/labels.ts'
import { type Shape, textOfRows } from '../../runtime/text/state.ts'
import { charactersOf, LINE_END } from '../../runtime/text/words.ts'
import type { State } from '../../runtime/types.ts'
import { badDefinition } from './fault.ts'
import { checkLegible } from './names.ts'
import { cutWhole, MAX_RUN_TOGETHER, splitTwist } from './written.ts'

/** The piece at each position, in the one spelling that a table holds. */
export function readSolved(solved: State, shape: Shape): string[] {
  const labels: string[] = []
  const pieces = wordsOf(textOfRows(solved) ?? solved, shape).map((word, position) => {
    const ways = shape.twists?.[position] ?? 1
    const { label: marked, twist } = splitTwist(word, ways)
    const [piece, label, hidden] = PIECE.exec(twist ? `${marked}+${twist}` : marked) ?? []
    if (!piece) throw badLabel(word, [...marked.replace(/\?$/, '')].length)
    labels.push(label)
    return hidden && ways === 1 ? label : piece
  })
  checkLegible(labels, 'label')
  return pieces
}

/** Each number of pieces that it can be read as: a text has its words, and the characters in them. */
export function piecesInSolved(solved: State): number[] {
  const state = textOfRows(solved) ?? solved
  if (typeof state !== 'string') return Array.isArray(state) ? [state.length] : []
  const words = state.match(/[^\s,;/[\]{}]+/g) ?? []
  const characters = words.flatMap((word) => (/[-+?]/.test(word) ? word : [...charactersOf(word)]))
  return [...new Set([words.length, characters.length])]
}

/** Whether a text is numbers that stand apart because, as in a move, there are too many to run together. */
export function isLongRowOfNumbers(solved: unknown): boolean {
  return (
    typeof solved === 'string' &&
    !/[^\d\s,;[\]{}]/.test(solved) &&
    piecesInSolved(solved)[0] > MAX_RUN_TOGETHER
  )
}

function wordsOf(solved: State, shape: Shape): unknown[] {
  if (Array.isArray(solved)) {
    if (solved.length === shape.pieces) return [...solved]
    throw badDefinition(`got ${solved.length} pieces, expected ${shape.pieces}`)
  }
  if (typeof solved !== 'string') throw badDefinition(`got ${describe(solved)}, expected text or an array`)
  if (LINE_END.test(solved.trim())) {
    throw badDefinition(
      'got rows on several lines, expected one: with a "grid", rows may stand between slashes',
    )
  }
  const [words, characters = words] = piecesInSolved(solved)
  if (words !== shape.pieces && characters !== shape.pieces && !/[-+?]/.test(solved)) {
    const got = words > 1 ? `${words} words, ${characters} characters in all,` : characters
    throw badDefinition(`got ${got} in ${describe(solved)}, expected ${shape.pieces} labels`)
  }
  return cutWhole(solved, shape, words !== shape.pieces)
}

function badLabel(word: unknown, length: number) {
  return badDefinition(
    length > MAX_LABEL
      ? `got a label of ${length} characters, ${describe(word)}, expected at most ${MAX_LABEL}`
      : `got the piece ${describe(word)}, expected a label with none of , ; / + - ? or brackets`,
  )
}
