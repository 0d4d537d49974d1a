// The puzzles on offer. One table is shipped, Hanoi needs none, and the rest are generated when chosen.
import { generateTable, type PuzzleDefinition } from 'shortlex/generator'
import { magicBoard } from 'shortlex/small'
import { loadTable } from 'shortlex/table'
import eightPuzzle from '../../data/puzzles/eight-puzzle.json'
import pocketCube from '../../data/puzzles/pocket-cube.json'
import twiddleRows from '../../data/puzzles/twiddle-rows.json'
import type { Game } from './game.ts'
import { gridGame, type Wording } from './grid.ts'
import { hanoi } from './hanoi.ts'

const CORNERS = ['top left', 'top right', 'low left', 'low right']

/** By the id of its tab. */
export const SHELF: Record<string, () => Promise<Game>> = {
  'magic-board': async () =>
    gridGame(magicBoard, {
      rules: 'Match the target in as few moves as you can. Tap a move, or press its letter.',
      captions: ['swap rows', 'shift right', 'turn middle'],
    }),
  hanoi: async () => hanoi,
  'eight-puzzle': () => generateGame(eightPuzzle),
  'twiddle-rows': () =>
    generateGame(twiddleRows, {
      rules: 'Sort the colours into rows. A move turns the four tiles in a corner; capitals go clockwise.',
      captions: [...CORNERS, ...CORNERS],
    }),
  'pocket-cube': () =>
    generateGame(pocketCube, {
      rules: "Make each face one colour. F, R and U turn the front, right and top; F' turns back.",
    }),
}

async function generateGame(definition: PuzzleDefinition, wording?: Wording): Promise<Game> {
  return gridGame(loadTable(await generateTable(definition)), wording)
}
