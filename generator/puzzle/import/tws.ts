// The text format of ksolve and twsearch.
import { describe } from '../../../runtime/error.ts'
import { readLines } from '../lines.ts'
import {
  addSet,
  type Block,
  type ForeignPuzzle,
  fault,
  findSet,
  HIDDEN,
  type PieceSet,
  readPieces,
  readRow,
  type Sets,
} from './foreign.ts'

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
  'Move NAME',
  'MoveTransformation NAME',
  'MoveSequence NAME MOVE...',
  'MoveAlias NAME MOVE',
].map((form) => form.split(' '))

export function readTws(text: string): ForeignPuzzle {
  // Reversed, so that the next line is the cheap one to take.
  const lines = splitLines(text).reverse()
  const sets: Sets = new Map()
  const moves: ForeignPuzzle['moves'] = new Map()
  let title: string | undefined
  let solved: Block | undefined

  for (let line = lines.pop(); line; line = lines.pop()) {
    checkForm(line)
    const { where, words } = line
    const [keyword, name, ...rest] = words
    if (keyword === 'Name') title = words.slice(1).join(' ')
    else if (keyword === 'Set') addSet(sets, where, name, toNumber(rest[0]), toNumber(rest[1]))
    else if (!keyword.startsWith('Move')) {
      if (solved) throw fault(where, 'a second solved state', 'one')
      solved = readBlock(line, lines, sets)
    } else if (moves.has(name)) throw fault(where, `${describe(name)} twice`, 'a new name for the move')
    else if (!rest.length) moves.set(name, readBlock(line, lines, sets))
    else
      moves.set(name, { where, tokens: rest.join().match(/[^,]+/g) ?? [], isAlias: keyword === 'MoveAlias' })
  }
  if (!solved || !sets.size) throw fault('the file', `no ${sets.size ? 'Solved' : 'Set'} line`, 'one')
  return { name: title, sets, solved, moves }
}

function splitLines(text: string): Line[] {
  return readLines(text, /(^|\s)#.*/s).flatMap((line, index) => {
    const words = line.match(/\S+/g)
    return words ? { where: `line ${index + 1}`, words } : []
  })
}

function checkForm({ where, words }: Line): void {
  if (words[0] === 'Illegal') throw fault(where, '"Illegal"', 'a puzzle whose moves are always allowed')
  const form = FORMS.find(([keyword]) => keyword === words[0])
  if (!form) throw fault(where, describe(words[0]), `one of ${FORMS.map(([keyword]) => keyword).join(', ')}`)
  if (form.at(-1)?.endsWith('...') ? words.length < form.length : words.length !== form.length) {
    throw fault(where, describe(words.join(' ')), form.join(' '))
  }
}

/** Takes the lines up to `End`: a set's name, its pieces and perhaps its twists, and so on for other sets. */
function readBlock({ where: start, words: [keyword] }: Line, lines: Line[], sets: Sets): Block {
  const isMove = keyword.startsWith('Move')
  const first = keyword === 'Move' || keyword === 'Solved' ? 1 : 0
  const takeRow = () => (/^[\d?-]/.test(lines.at(-1)?.words[0] ?? '') ? lines.pop() : undefined)
  const block: Block = new Map()

  for (let line = lines.pop(); line; line = lines.pop()) {
    const name = line.words.join(' ')
    if (name === 'End') return block
    if (!sets.has(name) && FORMS.some(([word]) => word === line.words[0])) break
    const set = findSet(sets, line.where, name)
    if (block.has(set)) throw fault(line.where, `${describe(name)} twice`, 'each set once')
    const pieceRow = takeRow()
    if (!pieceRow) throw fault(line.where, `${describe(name)} alone`, 'a line of numbers after it')
    const pieces = readPieces(pieceRow.where, pieceRow.words.map(toNumber), set, first, isMove)
    const twistRow = takeRow()
    const twists = twistRow ? readTwists(twistRow, set, isMove) : pieces.map(() => 0)
    // `Move` alone lists a twist at the position that the piece leaves.
    block.set(set, { pieces, twists: keyword === 'Move' ? pieces.map((piece) => twists[piece]) : twists })
  }
  throw fault(start, `${keyword} with no End`, 'one')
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
