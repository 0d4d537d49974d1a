import { describe } from '../../runtime/error.ts'
import { PIECE } from '../../runtime/text/labels.ts'
import type { Shape } from '../../runtime/text/state.ts'
import { LINE_END } from '../../runtime/text/words.ts'
import { badDefinition } from './fault.ts'
import { checkLegible } from './names.ts'
import { cutWhole, type Notation, splitTwist } from './notation.ts'

/** The piece at each position, in the one spelling that a table holds. */
export function readSolved(solved: Notation, shape: Shape): string[] {
  const labels: string[] = []
  const pieces = wordsOf(solved, shape).map((word, position) => {
    const ways = shape.twists?.[position] ?? 1
    const { label: marked, twist } = splitTwist(word, ways)
    const [piece, label, hidden] = PIECE.exec(twist ? `${marked}+${twist}` : marked) ?? []
    if (!piece) {
      throw badDefinition(
        `got the piece ${describe(word)}, expected a label with none of , ; / + - ? or brackets`,
      )
    }
    labels.push(label)
    return hidden && ways === 1 ? label : piece
  })
  checkLegible(labels, 'label')
  return pieces
}

function wordsOf(solved: Notation, shape: Shape): unknown[] {
  if (
    (typeof solved === 'string' && LINE_END.test(solved.trim())) ||
    (Array.isArray(solved) && solved.some(Array.isArray))
  ) {
    throw badDefinition(
      'got rows, expected one line or one array: with a "grid", rows may stand between slashes',
    )
  }
  if (Array.isArray(solved)) {
    if (solved.length === shape.pieces) return [...solved]
    throw badDefinition(`got ${solved.length} pieces, expected ${shape.pieces}`)
  }
  if (typeof solved !== 'string') throw badDefinition(`got ${describe(solved)}, expected text or an array`)
  const words = solved.match(/[^\s,;/[\]{}]+/g) ?? []
  const characters = words.join('').match(/.\p{M}*/gu) ?? []
  if (words.length !== shape.pieces && characters.length !== shape.pieces && !/[-+?]/.test(solved)) {
    const got =
      words.length > 1 ? `${words.length} words, ${characters.length} characters in all,` : characters.length
    throw badDefinition(`got ${got} in ${describe(solved)}, expected ${shape.pieces} labels`)
  }
  return cutWhole(solved, shape, words.length !== shape.pieces)
}
