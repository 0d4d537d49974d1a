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

/** By how far the gap goes across and down. */
const WAYS: Record<string, string> = { '1 0': 'Right', '-1 0': 'Left', '0 1': 'Down', '0 -1': 'Up' }

export function gridGame(solver: Solver, wording: Wording = {}): Game {
  const { solved } = solver
  const { puzzle, depthCounts, goals } = solver.table
  const isSliding = puzzle.blank !== undefined
  const tiles = createTiles(solver)
  const keys = puzzle.moves.map(
    (move, at): Key => (isSliding ? slidingKey(move) : { name: move.name, caption: wording.captions?.[at] }),
  )
  const slidesToNeighbours = keys.length === 4 && keys.every(({ arrow }) => arrow)
  const movableTile = slidesToNeighbours ? 'a tile beside the gap' : 'a tile within reach of the gap'

  /** A table with several goals takes no target. */
  const path = (from: string, to: string) => solver.path(from, goals ? undefined : to)

  /** A move has an arrow if it takes the gap one step, and always the same way. */
  function slidingKey(move: Move): Key {
    const ways = tiles.cells.flatMap((from, gap) => {
      const to = tiles.cells[slide(move, gap)]
      return to ? [WAYS[`${to.x - from.x} ${to.y - from.y}`]] : []
    })
    const [way] = ways
    if (!way || ways.some((other) => other !== way)) return { name: move.name }
    return { name: move.name, caption: `gap ${way.toLowerCase()}`, arrow: `Arrow${way}` }
  }

  /** A dead end has none, and is shown the first. */
  function nearestGoal(from: string): string {
    const moves = solver.path(from)
    return moves ? solver.apply(from, moves) : solved
  }

  function readState(level: Level, field: keyof Level): string {
    try {
      return solver.apply(level[field], [])
    } catch (error) {
      if (!(error instanceof ShortlexError)) throw error
      throw new LevelFault(field, `${error.message[0].toUpperCase()}${error.message.slice(1)}.`)
    }
  }

  function isSolvable({ start, target }: Level): boolean {
    try {
      return path(start, target) !== null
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
        ? `Match the target. Tap ${movableTile}${slidesToNeighbours ? ', or move the gap with the arrow keys' : ''}.`
        : 'Match the target in as few moves as you can. Tap a move to make it.'),
    notation: [
      `Write the pieces in order, as in ${solved}`,
      puzzle.grid ? `, or row by row: ${tiles.solvedRows}.` : '.',
      puzzle.twists ? ' A twist follows its piece, as in 2+1.' : '',
      isSliding ? ` ${puzzle.blank} is the gap.` : '',
    ].join(''),
    keys,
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

    solve: (from, to) => path(from, to)?.map((name) => ({ name, keys: [name] })) ?? null,

    nearestGoal: goals && nearestGoal,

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
    tapRule: `Only ${movableTile} can slide.`,

    draw: tiles.draw,
  }
}

/** Where a sliding move takes the gap, or -1. */
function slide(move: Move, gap: number): number {
  return move.state[gap] - 1
}
