import { ShortlexError } from '../runtime/error.ts'
import { codeBits, codesLength, WHOLE_LAYOUTS } from '../runtime/layouts/all.ts'
import { anySpace } from '../runtime/spaces/all.ts'
import type { IndexedSpace } from '../runtime/spaces/space.ts'
import { writeCode } from '../runtime/table/format.ts'
import { arraySource } from '../runtime/table/source.ts'
import type { Layout, Table } from '../runtime/types.ts'
import { nextIndex } from './bits.ts'
import { createLandings } from './landings.ts'
import { reserve } from './memory.ts'
import { levelsOf, tailOf } from './tail.ts'
import { prove } from './verify/verify.ts'

/** The same table with its first moves spelt out. Its codes must be right. */
export function withMoves(table: Table, layout: Exclude<Layout, 'depths'>): Table {
  const { size, codes, recode } = createRecoder(table, layout)
  for (let index = 0; index < size; index++) recode(index, 0)
  return { ...table, layout, codes }
}

/** The same table in any layout, or an error if it is wrong. The proof meets every depth, so it gives those too. */
export function provenIn(
  table: Table,
  layout: Layout,
  onDepth?: (depth: number, level: Int32Array) => void,
): Table {
  const recoder = table.layout !== layout ? createRecoder(table, layout) : undefined
  const proof = prove(table, (depth, _, level) => {
    onDepth?.(depth, level)
    if (!recoder) return
    for (let index = nextIndex(level, 0); index < Infinity; index = nextIndex(level, index + 1))
      recoder.recode(index, depth)
  })
  if (!proof.ok) throw new ShortlexError('BAD_TABLE', `${proof.problem}: generate the table again`)
  return recoder ? { ...table, layout, codes: recoder.codes } : table
}

function createRecoder(table: Table, layout: Layout) {
  const space = anySpace(table)
  const { firstMove } = WHOLE_LAYOUTS[table.layout].createWalker(table, space, arraySource(table.codes))
  const { codeOf, holdsParents } = WHOLE_LAYOUTS[layout]
  const bits = codeBits(table.puzzle, layout, space.size)
  const codes = new Uint8Array(reserve(codesLength(table.puzzle, layout, space.size)))
  const after = holdsParents ? createNeighbours(table, space) : undefined
  function recode(index: number, depth: number): void {
    const move = firstMove(index)
    writeCode(codes, bits, index, codeOf(move, depth), after && move >= 0 ? after(index, move) : 0)
  }
  return { size: space.size, codes, recode }
}

/** Makes a function that tells where a move takes an index. It is quickest for indexes in order. */
function createNeighbours(table: Table, space: IndexedSpace) {
  // This balances the calls of the space for the landings against those for the blocks.
  const blockStates = tailOf(levelsOf(table), Math.cbrt(space.size * table.puzzle.moves.length)).order
  const { landings, firstAfter } = createLandings(table, space, blockStates)
  /** For each move, the block that it was last made on, and where it took that block's first state. */
  const [blocks, firsts] = [table.puzzle.moves.map(() => -1), table.puzzle.moves.map(() => 0)]
  return (index: number, move: number): number => {
    const block = Math.floor(index / blockStates)
    if (blocks[move] !== block) firsts[move] = firstAfter(block, move)
    blocks[move] = block
    const row = firsts[move] % blockStates
    return firsts[move] - row + landings[row * blockStates + index - block * blockStates]
  }
}
