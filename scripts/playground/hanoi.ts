import { hanoiDistance, hanoiMoves, hanoiStateAfter } from 'shortlex/small'
import { type Game, KEYS } from './game.ts'

const MAX_DISKS = 8

export const hanoi: Game = {
  rules: 'Match the target, never with a disk on a smaller one. Tap two pegs, or press A, B or C twice.',
  keyLabels: { A: 'left peg', B: 'middle peg', C: 'right peg' },
  difficulty: { first: 11, max: 63 },

  // Head for a random state that is far enough away, and stop after `difficulty` moves.
  level(difficulty) {
    const target = 'C'.repeat(Math.max(3, difficulty.toString(2).length))
    for (;;) {
      const far = target.replace(/./g, () => KEYS[Math.floor(Math.random() * 3)])
      if (hanoiDistance(target, far) >= difficulty)
        return { start: hanoiStateAfter(target, far, difficulty), target }
    }
  },

  read(level) {
    const [start, target] = [
      hanoiStateAfter(level.start, level.target, 0),
      hanoiStateAfter(level.target, level.start, 0),
    ]
    if (start.length > MAX_DISKS)
      throw new Error(`got ${start.length} disks, expected at most ${MAX_DISKS} on this page`)
    return { start, target }
  },

  par: (from, to) => Number(hanoiDistance(from, to)),

  hint(from, to) {
    const [move] = hanoiMoves(from, to)
    return move ? [move.from, move.to] : []
  },

  press({ state, held }, key) {
    if (!held) return state.includes(key) ? { state, held: key } : `Peg ${key} is empty.`
    if (state.slice(0, state.indexOf(held)).includes(key)) return 'A disk cannot lie on a smaller one.'
    return { state: state.replace(held, key) }
  },

  place: ({ state, held }) =>
    Array.from(state, (peg, disk) => ({
      x: 'ABC'.indexOf(peg),
      y: held && state.indexOf(held) === disk ? MAX_DISKS : state.slice(disk + 1).split(peg).length - 1,
      size: (disk + 1) / state.length,
    })),
}
