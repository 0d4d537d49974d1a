// Draws a state of any puzzle as tiles on its plan.
import type { Solver } from 'shortlex/table'
import { colourOf, colourOfLight } from './colours.ts'
import type { Picture, Piece, Point, Position } from './game.ts'
import { holds, planOf } from './plan.ts'

export function createTiles({ table: { puzzle }, solved }: Solver) {
  const { blank, twists, moves } = puzzle
  const solvedLabels = split(solved).map(labelOf)
  const labels = [...new Set(solvedLabels)].filter((label) => label !== blank)
  const { rows, cells, ...scene } = planOf(puzzle, solvedLabels)
  /** Pieces that twist but never leave their places are lights. */
  const areLights = twists && moves.every(({ state }) => state.every((from, at) => from === at + 1))

  /** A solver writes a state with commas, or with one character a piece. */
  function split(state: string): string[] {
    const words = state.split(',')
    return words.length === puzzle.pieces ? words : (state.match(/.\p{M}*/gu) ?? [])
  }

  /** At the start of a level, the tiles are told apart by the order of their labels. */
  function placesIn({ state, places }: Position): number[] {
    const ranks = split(state).map((word) => labels.indexOf(labelOf(word)))
    return places ?? [...ranks.keys()].sort((first, second) => ranks[first] - ranks[second])
  }

  function inRows(words: string[], separator: string, hole?: string): string[] {
    return rows
      .map((row) => row.flatMap((place) => words[place] ?? hole ?? []).join(separator))
      .filter(Boolean)
  }

  function pieceOf(word: string, place: number): Piece {
    const [label, twist, ways] = [labelOf(word), twistOf(word), twists?.[place] ?? 1]
    if (areLights) return { ...cells[place], label, colour: colourOfLight(twist, ways) }
    const turn = ways === 1 || word.endsWith('?') ? undefined : twist / ways
    return { ...cells[place], label, colour: colourOf(label, labels), turn }
  }

  function inWords(word: string): string {
    if (areLights) return ['off', 'on'][twistOf(word)] ?? `on+${twistOf(word) - 1}`
    return word === blank ? 'gap' : word
  }

  function draw(position: Position): Picture {
    const words = split(position.state)
    const shown = placesIn(position).filter((place) => words[place] !== blank)
    return {
      ...scene,
      pieces: shown.map((place) => pieceOf(words[place], place)),
      words: inRows(words.map(inWords), ' ', blank && 'wall').join('; '),
    }
  }

  return {
    cells,
    draw,
    placesIn,
    /** The solved state, written row by row. */
    solvedRows: inRows(split(solved), solved.includes(',') ? ',' : '').join('/'),
    gapIn: (state: string) => split(state).indexOf(blank ?? ''),
    positionAt: (tap: Point) => cells.findIndex((cell) => holds(cell, tap)),
  }
}

/** A piece is written `5`, `5+2` with a twist, or `x?` if its twist does not show. */
function labelOf(word: string): string {
  return word.split(/[+?]/)[0]
}

function twistOf(word: string): number {
  return Number(word.split('+')[1] ?? 0)
}
