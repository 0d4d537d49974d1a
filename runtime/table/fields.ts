// The fields that the format names, in its order. Whatever is written, read or compared goes through here,
// so that no other key gets into a table, and equal tables have equal bytes.
import type { Graph, Puzzle, Table } from '../types.ts'

/** A table without its long fields, which a reader may leave in the file. */
export type ShortFields = Omit<Table, 'codes' | 'deep'>

export function knownFields(fields: ShortFields): ShortFields {
  const { puzzle, space, chain, listing, goals, layout, near, depthCounts, hardest } = fields
  const knownGraph = ({ degrees, arcs }: Graph) => ({ degrees, arcs })
  return present({
    puzzle: knownPuzzle(puzzle),
    space,
    chain: chain?.map(({ cell, cosets }) => ({ cell, cosets })),
    listing: listing && { states: knownGraph(listing.states), moves: knownGraph(listing.moves) },
    goals,
    layout,
    near: near && { automaton: near.automaton, filters: near.filters, steps: near.steps },
    depthCounts,
    hardest,
  })
}

export function knownPuzzle({
  name,
  pieces,
  moves,
  grid,
  solved,
  twists,
  blank,
  targets,
  goals,
}: Puzzle): Puzzle {
  const known = moves.map(({ name, state, twists }) => present({ name, state, twists }))
  return present({ name, pieces, moves: known, grid, solved, twists, blank, targets, goals })
}

function present<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields
}

/** The oldest version that can hold a table. Its file states that one, unless it has pages. */
export function versionOf(table: Pick<Table, 'puzzle' | 'space' | 'goals' | 'layout' | 'deep'>): number {
  const { puzzle, space, goals, layout, deep } = table
  if (puzzle.goals || goals || deep || layout === 'near') return 3
  return space || layout === 'depths' || puzzle.pieces > 12 || puzzle.grid?.flat().includes(0) ? 2 : 1
}
