// Makes a game of any solver, from nothing but its table.
import { type Move, ShortlexError, type Solver, sample } from 'shortlex/table'
import { type Game, type Key, type Level, LevelFault } from './game.ts'
import { createTiles } from './tiles.ts'

/** What a table cannot tell: how to say things to a player. */
export interface Wording {
  rules?: string
  /** One for each move, in the table's order. */
  captions?: string[]
}

export function gridGame(solver: Solver, wording: Wording = {}): Game {
  const { solved } = solver
  const { puzzle, depthCounts } = solver.table
  const isSliding = puzzle.blank !== undefined
  const tiles = createTiles(solver)

  /** Where a move takes the gap, or -1. */
  const slide = (move: Move, gap: number) => move.state[gap] - 1

  function slidingKey(move: Move): Key {
    const gap = move.state.findIndex(Boolean)
    if (gap < 0) return { name: move.name }
    const [from, to] = [tiles.corners[gap], tiles.corners[slide(move, gap)]]
    const way = from.x < to.x ? 'Right' : from.x > to.x ? 'Left' : from.y < to.y ? 'Down' : 'Up'
    return { name: move.name, caption: `gap ${way.toLowerCase()}`, shortcut: `Arrow${way}` }
  }

  function readState(level: Level, field: keyof Level): string {
    try {
      return solver.apply(level[field], [])
    } catch {
      throw new LevelFault(field, `Use exactly the pieces of ${solved}, in any order.`)
    }
  }

  function isSolvable({ start, target }: Level): boolean {
    try {
      return solver.distance(start, target) !== null
    } catch (error) {
      if (!(error instanceof ShortlexError && error.code === 'BAD_TARGET')) throw error
      throw new LevelFault('target', `This puzzle has no answers for that target. Use ${solved}.`)
    }
  }

  return {
    look: isSliding ? 'sliding' : 'tiles',
    rules:
      wording.rules ??
      (isSliding
        ? 'Match the target. Tap a tile beside the gap, or move the gap with the arrow keys.'
        : 'Match the target in as few moves as you can. Tap a move to make it.'),
    notation: [
      `Write the pieces in order, as in ${solved}`,
      puzzle.grid ? `, or row by row: ${tiles.solvedRows}.` : '.',
      puzzle.twists ? ' A twist follows its piece, as in 2+1.' : '',
      isSliding ? ` ${puzzle.blank} is the gap.` : '',
    ].join(''),
    keys: puzzle.moves.map((move, at) =>
      isSliding ? slidingKey(move) : { name: move.name, caption: wording.captions?.[at] },
    ),
    maxPar: depthCounts.length - 1,

    deal: (depth) =>
      sample(solver, { depth, count: Math.min(2, depthCounts[depth]) }).map((start) => ({
        start,
        target: solved,
      })),

    read(typed) {
      const level = { start: readState(typed, 'start'), target: readState(typed, 'target') }
      if (isSolvable(level)) return level
      throw new LevelFault('start', 'No moves lead from this start to the target.')
    },

    solve: (from, to) => solver.path(from, to)?.map((name) => ({ name, keys: [name] })) ?? null,

    press(position, key) {
      const [move] = puzzle.moves.filter(({ name }) => name === key)
      const gap = tiles.gapIn(position.state)
      if (isSliding && slide(move, gap) < 0) return 'The gap cannot go that way.'
      const follow = (place: number) => {
        if (!isSliding) return move.state.indexOf(place + 1)
        return place === gap ? slide(move, gap) : place === slide(move, gap) ? gap : place
      }
      return { state: solver.apply(position.state, [key]), places: tiles.placesIn(position).map(follow) }
    },

    keyAt: isSliding
      ? ({ state }, tap) => {
          const [gap, tapped] = [tiles.gapIn(state), tiles.positionAt(tap)]
          return puzzle.moves.find((move) => tapped >= 0 && slide(move, gap) === tapped)?.name
        }
      : undefined,

    draw: tiles.draw,
  }
}
