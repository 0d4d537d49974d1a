import { magicBoard, sample } from 'shortlex/small'
import type { Game, Key } from './game.ts'

const SOLVED = '12345678'
const { puzzle, depthCounts } = magicBoard.table

export const board: Game = {
  rules: 'Match the target with three moves. Tap a move, or press A, B or C.',
  keyLabels: { A: 'swap rows', B: 'shift right', C: 'turn middle' },
  difficulty: { first: 5, max: depthCounts.length - 1 },
  level: (depth) => ({ start: sample(magicBoard, { depth })[0], target: SOLVED }),
  read: ({ start, target }) => ({ start: magicBoard.apply(start, ''), target: magicBoard.apply(target, '') }),
  par: (from, to) => magicBoard.distance(from, to) ?? Infinity,
  hint: (from, to) => [...(magicBoard.hint(from, to) ?? '')] as Key[],
  press: ({ state }, key) => ({ state: magicBoard.apply(state, key) }),
  place: ({ state }) =>
    Array.from(SOLVED, (piece) => {
      const position = state.indexOf(piece) + 1
      const rows = puzzle.grid ?? []
      const y = rows.findIndex((row) => row.includes(position))
      return { x: rows[y].indexOf(position), y }
    }),
}
