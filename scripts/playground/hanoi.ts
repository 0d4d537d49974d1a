import { hanoiDistance, hanoiMoves, hanoiStateAfter } from 'shortlex/hanoi'
import { hue } from './colours.ts'
import { type Game, type Level, LevelFault } from './game.ts'

const PEGS = ['A', 'B', 'C']
const MAX_DISKS = 8
/** In the picture, each peg has a column one unit wide. */
const HEIGHT = 1.4

export const hanoi: Game = {
  look: 'pegs',
  rules: 'Match the target. Pick a peg to lift its top disk, then an empty peg or a larger disk.',
  notation:
    'Write the peg of each disk, smallest first: AAC has the two small disks on A and the large one on C.',
  keys: ['left', 'middle', 'right'].map((side, peg) => ({ name: PEGS[peg], caption: `${side} peg` })),
  maxPar: 63,

  // Head for a random state that is far enough away, and stop after `par` moves. Its mirror is as far.
  deal(par) {
    const target = 'C'.repeat(Math.max(3, par.toString(2).length))
    for (;;) {
      const far = target.replace(/./g, () => PEGS[Math.floor(Math.random() * 3)])
      if (hanoiDistance(target, far) < par) continue
      const start = hanoiStateAfter(target, far, par)
      const mirror = start.replace(/[AB]/g, (peg) => (peg === 'A' ? 'B' : 'A'))
      return [start, mirror].map((start) => ({ start, target }))
    }
  },

  read(typed) {
    const [start, target] = [readState(typed, 'start'), readState(typed, 'target')]
    if (start.length === target.length) return { start, target }
    throw new LevelFault('target', `Use as many disks as the start has, which is ${start.length}.`)
  },

  solve: (start, target) =>
    Array.from(hanoiMoves(start, target), ({ from, to }) => ({ name: `${from}→${to}`, keys: [from, to] })),

  press({ state, held }, key) {
    if (!held) return state.includes(key) ? { state, held: key } : `Peg ${key} is empty.`
    if (state.slice(0, state.indexOf(held)).includes(key)) return 'A disk cannot lie on a smaller one.'
    return { state: state.replace(held, key) }
  },

  keyAt: (_, { x }) => PEGS[Math.floor(x)],

  draw({ state, held }) {
    const disks = Array.from(state, (_, disk) => disk)
    const stackOn = (peg: string) => disks.filter((disk) => state[disk] === peg).reverse()
    const height = HEIGHT / Math.max(7, disks.length + 3)
    const pieces = disks.map((disk) => {
      const width = 0.3 + (0.65 * (disk + 1)) / disks.length
      const isLifted = held !== undefined && state.indexOf(held) === disk
      const x = PEGS.indexOf(state[disk]) + (1 - width) / 2
      const y = isLifted ? 0 : HEIGHT - height * (stackOn(state[disk]).indexOf(disk) + 1)
      return { x, y, width, height, label: `${disk + 1}`, colour: hue(disk, MAX_DISKS) }
    })
    const inWords = (peg: string) => {
      const labels = stackOn(peg).map((disk) => disk + 1)
      return `${peg}: ${labels.join(' ') || 'empty'}${peg === held ? ' lifted' : ''}`
    }
    return { width: PEGS.length, height: HEIGHT, fixtures: [], pieces, words: PEGS.map(inWords).join('; ') }
  },
}

function readState(level: Level, field: keyof Level): string {
  try {
    const state = hanoiStateAfter(level[field], level[field], 0)
    if (state.length <= MAX_DISKS) return state
  } catch {
    throw new LevelFault(field, 'Use one letter for each disk: A, B or C.')
  }
  throw new LevelFault(field, `Use at most ${MAX_DISKS} disks.`)
}
