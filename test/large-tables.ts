// Tables of over 1 MiB, which have pages: one of each space and layout.
import { unpack } from 'msgpackr'
import { generateTable } from 'shortlex/generator'
import { loadTable, sample } from 'shortlex/table'
import { encodeTable } from '../generator/encode.ts'
import { definitionOf, lrx, read } from './helpers.ts'

/** Its head takes more than a first read, its codes of three bytes straddle pages, and its answers are remembered. */
function longHead() {
  const { table } = loadTable(read('data/magic-board.linked.msgpack'))
  return Buffer.concat(encodeTable({ ...table, puzzle: { ...table.puzzle, name: 'x'.repeat(2 ** 20) } }))
}

/** Halve a number, or triple it and add one, until it is 1. */
const COLLATZ = {
  starts: ['2'],
  next: (n) => ({ t: `${(3 * n + 1) % 100_003}`, ...(n % 2 ? {} : { h: `${n / 2}` }) }),
  isSolved: (n) => n === '1',
}

const MAKERS = {
  'group, packed': () => generateTable(definitionOf('pocket-cube'), { layout: 'packed' }),
  'cantor, packed': () => generateTable(lrx(11), { layout: 'packed' }),
  'cantor, depths': () => generateTable(lrx(11), { layout: 'depths' }),
  'sliding, linked': () => generateTable(definitionOf('eight-puzzle'), { layout: 'linked' }),
  'arrangement, linked': () => generateTable({ ...lrx(22), solved: 'ab'.repeat(11) }, { layout: 'linked' }),
  'goals, depths': () => generateTable({ ...lrx(11), goals: [lrx(11).moves.R] }, { layout: 'depths' }),
  'rules, linked': () => generateTable(COLLATZ, { layout: 'linked' }),
  'a long head': longHead,
}
export const LARGE = Object.keys(MAKERS)

const made = new Map()

/** The file, where its parts lie, a solver that has loaded it, and some states. Leave the file as it is. */
export async function largeTable(name) {
  if (!made.has(name)) {
    const file = Buffer.from(await MAKERS[name]())
    const loaded = loadTable(file)
    const { codes, pageChecksums } = unpack(file)
    const [codesAt, checksumsAt] = [codes, pageChecksums].map((field) => field.byteOffset - file.byteOffset)
    made.set(name, {
      file,
      codesAt,
      checksumsAt,
      loaded,
      states: sample(loaded, { count: 200, seed: 'large' }),
    })
  }
  return made.get(name)
}

/** The pocket cube with two moves' names swapped: a file of the same length and shape, with other answers. */
export async function otherCube() {
  const { moves, ...rest } = definitionOf('pocket-cube')
  return Buffer.from(
    await generateTable({ ...rest, moves: { ...moves, R: moves.U, U: moves.R } }, { layout: 'packed' }),
  )
}

export function flipped(file, at) {
  const copy = Buffer.from(file)
  copy[at] ^= 0x10
  return copy
}

/** What a query gives, or the code of the error that it throws. */
export async function outcomeOf(query) {
  try {
    return await query()
  } catch (error) {
    return error.code
  }
}
