// Slow, obvious solvers that share no code and no idea with the product: no ranks, no relabelling.

export const BOARD_MOVES = {
  A: [8, 7, 6, 5, 4, 3, 2, 1],
  B: [4, 1, 2, 3, 6, 7, 8, 5],
  C: [1, 7, 2, 4, 5, 3, 6, 8],
}

export const solved = (pieces) => '123456789'.slice(0, pieces)

export const move = (state, positions) => positions.map((position) => state[position - 1]).join('')

const codePoints = (name) => [...name].map((char) => char.codePointAt(0).toString().padStart(7, '0')).join('')

/** Every state that `start` reaches, with its path. A queue meets the smallest shortest path first. */
export function pathsFrom(start, moves) {
  const names = Object.keys(moves).sort((a, b) => (codePoints(a) < codePoints(b) ? -1 : 1))
  const paths = new Map([[start, []]])
  for (const [state, path] of paths) {
    for (const name of names) {
      const next = move(state, moves[name])
      if (!paths.has(next)) paths.set(next, [...path, name])
    }
  }
  return paths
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
