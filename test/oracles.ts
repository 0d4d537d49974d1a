// Slow, obvious solvers that share no code and no idea with the product: no ranks, no relabelling.

export const BOARD_MOVES = {
  A: [8, 7, 6, 5, 4, 3, 2, 1],
  B: [4, 1, 2, 3, 6, 7, 8, 5],
  C: [1, 7, 2, 4, 5, 3, 6, 8],
}

export const solved = (pieces) => '123456789'.slice(0, pieces)

export const move = (state, positions) => positions.map((position) => state[position - 1]).join('')

const codePoints = (name) => [...name].map((char) => char.codePointAt(0).toString().padStart(7, '0')).join('')
const sortedNames = (moves: object) =>
  Object.keys(moves).sort((a, b) => (codePoints(a) < codePoints(b) ? -1 : 1))

type Step = (state: string, name: string) => string | undefined
type Paths = Map<string, string[]>

/** Every state that `start` reaches, with its path. A queue meets the smallest shortest path first. */
function explore(start: string, names: string[], step: Step): Paths {
  const paths: Paths = new Map([[start, []]])
  for (const [state, path] of paths) {
    for (const name of names) {
      const next = step(state, name)
      if (next !== undefined && !paths.has(next)) paths.set(next, [...path, name])
    }
  }
  return paths
}

/** For pieces of one character, and moves as arrays. */
export function pathsFrom(start: string, moves: Record<string, number[]>): Paths {
  return explore(start, sortedNames(moves), (state, name) => move(state, moves[name]))
}

/** A definition in one notation: moves and `solved` with spaces between their pieces, and no `add`. */
export interface PlainDefinition {
  moves: Record<string, string>
  solved?: string
  twists?: number[]
  grid?: (number | null)[][]
  blank?: string
  targets?: 'solved'
}

/** Takes and gives states as a solver writes them. */
export interface Oracle {
  solved: string
  /** The moves, smallest first. */
  names: string[]
  /** The state after a move, or undefined if the blank cannot make it. */
  play: Step
  /** The answer from `start` to every state that it reaches. */
  pathsFrom(start: string): Paths
  /** The answer to `target` from every state that reaches it. */
  pathsTo(target: string): Paths
  /** A state's pieces, and the state of some pieces. */
  split(state: string): string[]
  join(pieces: string[]): string
}

export function oracleOf({ moves, solved, twists, grid = [], blank }: PlainDefinition): Oracle {
  const names = sortedNames(moves)
  const pieces = solved?.split(' ') ?? moves[names[0]].split(' ').map((_, at) => `${at + 1}`)
  const separator = !twists && pieces.every((piece) => piece.length === 1) ? '' : ','
  const split = (state: string) => state.split(separator)
  const join = (list: string[]) => list.join(separator)

  function twisted(piece: string, by: number, position: number): string {
    if (!twists || piece.endsWith('?')) return piece
    const [label, twist = 0] = piece.split('+')
    const sum = (+twist + by + twists[position]) % twists[position]
    return sum ? `${label}+${sum}` : label
  }

  function turn(before: string[], name: string, sense: number): string {
    const after: string[] = []
    moves[name].split(' ').forEach((entry, position) => {
      const [source, twist = 0] = entry.split('+').map(Number)
      if (sense > 0) after[position] = twisted(before[source - 1], twist, position)
      else after[source - 1] = twisted(before[position], -twist, position)
    })
    return join(after)
  }

  function slide(tiles: string[], name: string, sense: number): string | undefined {
    const hole = tiles.indexOf(blank ?? '') + 1
    const row = grid.findIndex((cells) => cells.includes(hole))
    const column = grid[row].indexOf(hole)
    const along = (less: string, more: string) => sense * (+(moves[name] === more) - +(moves[name] === less))
    const next = grid[row + along('up', 'down')]?.[column + along('left', 'right')]
    return next ? join(tiles.with(hole - 1, tiles[next - 1]).with(next - 1, tiles[hole - 1])) : undefined
  }

  const play: Step = (state, name) => (blank ? slide : turn)(split(state), name, 1)
  const undo: Step = (state, name) => (blank ? slide : turn)(split(state), name, -1)

  /** Nearest first, each state takes the smallest move to a state that is one move nearer. */
  function pathsTo(target: string): Paths {
    const paths: Paths = new Map()
    for (const [state, { length }] of explore(target, names, undo)) {
      const after = (name: string) => paths.get(play(state, name) ?? '')
      const first = names.find((name) => after(name)?.length === length - 1)
      paths.set(state, first === undefined ? [] : [first, ...(after(first) ?? [])])
    }
    return paths
  }

  return {
    solved: join(pieces),
    names,
    play,
    pathsFrom: (start) => explore(start, names, play),
    pathsTo,
    split,
    join,
  }
}

/** All orders of the characters, in lexicographic order if they come sorted. */
export function orders(text) {
  if (text.length < 2) return [text]
  return [...text].flatMap((first) => orders(text.replace(first, '')).map((rest) => first + rest))
}

export function hanoiStates(disks) {
  return disks ? hanoiStates(disks - 1).flatMap((state) => [...'ABC'].map((peg) => state + peg)) : ['']
}

/** The state after a move, or undefined if the rules forbid it. */
export function hanoiMove(state, { disk, from, to }) {
  const smaller = state.slice(0, disk - 1)
  if (state[disk - 1] !== from || from === to || smaller.includes(from) || smaller.includes(to))
    return undefined
  return smaller + to + state.slice(disk)
}

export function hanoiNeighbours(state) {
  const moves = [...'ABC'].flatMap((from) =>
    [...'ABC'].map((to) => ({ disk: state.indexOf(from) + 1, from, to })),
  )
  return moves.map((candidate) => hanoiMove(state, candidate)).filter(Boolean)
}

export function hanoiDistancesFrom(start) {
  const distances = new Map([[start, 0]])
  for (const [state, distance] of distances) {
    for (const next of hanoiNeighbours(state)) if (!distances.has(next)) distances.set(next, distance + 1)
  }
  return distances
}

/** Every shortest way from a state, in order, given the answers of all that reach the target. */
export function* everyWay(oracle: Oracle, paths: Paths, state: string): Generator<string[]> {
  const length = paths.get(state)?.length
  if (length === 0) yield []
  for (const name of length ? oracle.names : []) {
    const next = oracle.play(state, name)
    if (paths.get(next)?.length === length - 1)
      for (const way of everyWay(oracle, paths, next)) yield [name, ...way]
  }
}
