// Steps for pieces that look alike. States are packed into integers, and moved and ranked by byte tables.
//
// Orbits do not mix, so an index is one rank for the first orbits and one for the others, and a move changes
// each by itself. The smaller of the two gets a table of its moves, and is the offset in a block. If it is
// the first, a rank is its index with the two exchanged. A cube's 1x2x3 block has:
//
//   index = corners × 10,560 + edges          rank = edges × 504 + corners
import {
  countArrangements,
  createDictionary,
  type Orbit,
  orbitsOf,
} from '../../runtime/spaces/arrangement.ts'
import { type IndexedSpace, newCursor, type Outline } from '../../runtime/spaces/space.ts'
import { type LabelledAlphabet, labelledAlphabet } from '../../runtime/text/labels.ts'
import type { Puzzle } from '../../runtime/types.ts'
import { stepInBlocks } from './block-stepper.ts'
import { rankingByHalves } from './halves.ts'
import { createMover } from './movers.ts'
import { packingOf } from './packing.ts'
import { rankingByBytes, tabulateBytes } from './ranking.ts'
import { BATCH, keepSlots, newRanks, type Stepper } from './stepper.ts'

/** An entry in the table of moves costs about as much as stepping a block at so many depths. */
const ENTRY_COST = 8

export function alikeStepper({ puzzle }: Outline, space: IndexedSpace): Stepper {
  const alphabet = labelledAlphabet(puzzle)
  const orbits = orbitsOf(puzzle, alphabet)
  const { packed, blockStates, isExchanged } = cheapestSplit(orbits, space.size)
  // What a slide does depends on the blank, wherever that is.
  if (blockStates === 1 || puzzle.blank !== undefined) return packedStepper(puzzle, alphabet, orbits)

  const blocks = space.size / blockStates
  const order = {
    indexOf: (rank: number) => (rank % blockStates) * blocks + Math.floor(rank / blockStates),
    rankOf: (index: number) => (index % blocks) * blockStates + Math.floor(index / blocks),
  }
  const landings = tabulateMoves(space, puzzle.moves.length, blockStates, isExchanged ? blocks : 1)
  const rows = new Int32Array(BATCH)
  const inner = packedStepper(puzzle, alphabet, packed)
  function take(step: number, count: number): void {
    inner.take(step, count)
    rows.fill(step * blockStates, 0, count)
  }
  const stepper = stepInBlocks(space.size, { blockStates, stepper: { ...inner, take }, rows, landings })
  return { ...stepper, order: isExchanged ? order : undefined }
}

/** Which orbits to pack, when the others, all before them or all after, make up a block. */
function cheapestSplit(orbits: Orbit[], size: number) {
  const splits = orbits
    .flatMap((_, at) => [
      { packed: orbits.slice(0, at + 1), isExchanged: false },
      { packed: orbits.slice(at), isExchanged: true },
    ])
    .map((split) => ({ ...split, blockStates: size / Number(countArrangements(split.packed)) }))
  const costOf = ({ blockStates }: { blockStates: number }) => size / blockStates + ENTRY_COST * blockStates
  return splits.reduce((best, split) => (costOf(split) < costOf(best) ? split : best))
}

/** At `step × blockStates + offset`: the new offset. `unit` is what an offset of one adds to an index. */
function tabulateMoves(space: IndexedSpace, moveCount: number, blockStates: number, unit: number) {
  const landings = new Int32Array(2 * moveCount * blockStates)
  const [cursor, scratch] = [newCursor(), newCursor()]
  for (let offset = 0; offset < blockStates; offset++) {
    space.seek(offset * unit, cursor)
    for (let move = 0; move < moveCount; move++) {
      const landing = Math.floor(space.forward(cursor, move, scratch) / unit) % blockStates
      landings[move * blockStates + offset] = landing
      landings[(moveCount + move) * blockStates + landing] = offset
    }
  }
  return landings
}

/** Its ranks are those of the orbits' own dictionary. */
function packedStepper(puzzle: Puzzle, alphabet: LabelledAlphabet, orbits: Orbit[]): Stepper {
  const packing = packingOf(orbits)
  const dictionary = createDictionary(orbits, alphabet.colours)
  const tables = tabulateBytes(packing, dictionary)
  const [ranks, neighbours] = [newRanks(dictionary.size), newRanks(dictionary.size)]
  const [states, moved] = [new Int32Array(packing.length), new Int32Array(packing.length)]
  const batch = { packing, ranks, states, moved, neighbours }
  const makeMove = createMover(puzzle, alphabet, batch)
  const { unrank, rankMoved } =
    packing.length === BATCH ? rankingByHalves(tables, dictionary.size, batch) : rankingByBytes(tables, batch)
  return {
    ranks,
    neighbours,
    load: unrank,
    take(step, count) {
      makeMove(step, count)
      rankMoved(count)
    },
    keep(slots, count) {
      keepSlots(ranks, slots, count)
      for (let column = 0; column < states.length; column += BATCH) keepSlots(states, slots, count, column)
    },
  }
}
