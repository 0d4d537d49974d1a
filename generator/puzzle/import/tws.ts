// The text format of ksolve and twsearch.
import { describe } from '../../../runtime/error.ts'
import { linesOf } from '../lines.ts'
import {
  addSet,
  type ForeignPuzzle,
  fault,
  findSet,
  HIDDEN,
  type Part,
  type Parts,
  type PieceSet,
  readPieces,
  readRow,
  type Sets,
} from './foreign.ts'
import { applyIgnore } from './ignore.ts'

interface Line {
  where: string
  words: string[]
}

/** The keywords, each with the shape of its line. */
const FORMS = [
  'Name NAME...',
  'Set NAME PIECES TWISTS',
  'Solved',
  'StartState',
  'Ignore',
  'Move NAME',
  'MoveTransformation NAME',
  'MoveSequence NAME MOVE...',
  'MoveAlias NAME MOVE',
].map((form) => form.split(' '))

export function readTws(text: string): ForeignPuzzle {
  // Reversed, so that the next line is the cheap one to take.
  const lines = splitLines(text).reverse()
  refuseBandages(lines)
  const sets: Sets = new Map()
  const moves: ForeignPuzzle['moves'] = new Map()
  let title: string | undefined
  let solved: Parts | undefined
  let ignored: [where: string, marks: Parts] | undefined

  for (let line = lines.pop(); line; line = lines.pop()) {
    checkForm(line)
    const { where, words } = line
    const [keyword, name, ...rest] = words
    if (keyword === 'Name') title = words.slice(1).join(' ')
    else if (keyword === 'Set') addSet(sets, where, name, toNumber(rest[0]), toNumber(rest[1]))
    else if (keyword === 'Ignore') {
      if (ignored) throw fault(where, 'a second Ignore', 'one')
      ignored = [where, readParts(line, lines, sets)]
    } else if (!keyword.startsWith('Move')) {
      if (solved) throw fault(where, 'a second solved state', 'one')
      solved = readParts(line, lines, sets)
    } else if (moves.has(name)) throw fault(where, `${describe(name)} twice`, 'a new name for the move')
    else if (!rest.length) moves.set(name, readParts(line, lines, sets))
    else
      moves.set(name, { where, tokens: rest.join().match(/[^,]+/g) ?? [], isAlias: keyword === 'MoveAlias' })
  }
  if (!solved || !sets.size) throw fault('the file', `no ${sets.size ? 'Solved' : 'Set'} line`, 'one')
  if (ignored) applyIgnore(...ignored, solved, sets)
  return { name: title, sets, solved, moves }
}

function splitLines(text: string): Line[] {
  return linesOf(text, /(^|\s)#.*/s).flatMap((line, index) => {
    const words = line.match(/\S+/g)
    return words ? { where: `line ${index + 1}`, words } : []
  })
}

/** Before all else, since such a file's moves may twist pieces that have no twists, only to say which they touch. */
function refuseBandages(lines: Line[]): void {
  const setNames = new Set(lines.map(({ words }) => words[0] === 'Set' && words[1]))
  const line = lines.findLast(({ words: [word] }) => /^(Block|Illegal)$/.test(word) && !setNames.has(word))
  if (!line) return
  throw fault(
    line.where,
    `${describe(line.words[0])}, which marks a bandaged puzzle`,
    'moves that are always allowed: write this puzzle as rules',
  )
}

function checkForm({ where, words }: Line): void {
  const form = FORMS.find(([keyword]) => keyword === words[0])
  if (!form) throw fault(where, describe(words[0]), `one of ${FORMS.map(([keyword]) => keyword).join(', ')}`)
  if (form.at(-1)?.endsWith('...') ? words.length < form.length : words.length !== form.length) {
    throw fault(where, describe(words.join(' ')), form.join(' '))
  }
}

/** Takes the lines up to `End`: a set's name, its pieces and perhaps its twists, and so on for other sets. */
function readParts({ where: start, words }: Line, lines: Line[], sets: Sets): Parts {
  const takeRow = () => (/^[\d?-]/.test(lines.at(-1)?.words[0] ?? '') ? lines.pop() : undefined)
  const parts: Parts = new Map()
  const unended = (cause: string, advice = '') =>
    fault(start, `${describe(words.join(' '))} with no End before ${cause}`, `a line "End" there${advice}`)

  for (let line = lines.pop(); line; line = lines.pop()) {
    const name = line.words.join(' ')
    if (name === 'End') return parts
    if (!sets.has(name) && FORMS.some(([word]) => word === line.words[0])) throw unended(line.where)
    const set = findSet(sets, line.where, name)
    if (parts.has(set)) throw fault(line.where, `${describe(name)} twice`, 'each set once')
    const pieceRow = takeRow()
    if (!pieceRow) throw fault(line.where, `${describe(name)} alone`, 'a line of numbers after it')
    parts.set(set, readPart(words[0], set, pieceRow, takeRow()))
  }
  throw unended('the end of the file', ': add it, unless the file was cut short')
}

function readPart(keyword: string, set: PieceSet, pieceRow: Line, twistRow: Line | undefined): Part {
  if (keyword === 'Ignore') {
    const readMarks = ({ where, words }: Line) => readRow(where, words.map(toNumber), set, 0, 1)
    const pieces = readMarks(pieceRow)
    return { pieces, twists: twistRow ? readMarks(twistRow) : pieces.map(() => 0) }
  }
  const isMove = keyword.startsWith('Move')
  const first = keyword === 'Move' || keyword === 'Solved' ? 1 : 0
  const pieces = readPieces(pieceRow.where, pieceRow.words.map(toNumber), set, first, isMove)
  const twists = twistRow ? readTwists(twistRow, set, isMove) : pieces.map(() => 0)
  // `Move` alone lists a twist at the position that the piece leaves.
  return { pieces, twists: keyword === 'Move' ? pieces.map((piece) => twists[piece]) : twists }
}

function readTwists({ where, words }: Line, set: PieceSet, isMove: boolean): number[] {
  const isHidden = (word: string) => word === '?' && !isMove
  const row = words.map((word) => (isHidden(word) ? 0 : toNumber(word)))
  return readRow(where, row, set, 0, set.twists - 1).map((twist, at) =>
    isHidden(words[at]) ? HIDDEN : twist,
  )
}

/** Any other word stays as it is, for the message that refuses it. */
function toNumber(word: string): number | string {
  return /^\d+$/.test(word) ? Number(word) : word
}
