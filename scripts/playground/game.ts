// What the page needs to know of a puzzle. grid.ts answers for any table, and hanoi.ts for the towers.

export interface Position {
  state: string
  /** Where each piece is. A state does not say which of two alike pieces went where, and a drawing must. */
  places?: number[]
  /** The key of the peg whose top disk is in the player's hand. */
  held?: string
}

export interface Level {
  start: string
  target: string
}

/** A button to play with: a move, or one of Hanoi's pegs. */
export interface Key {
  name: string
  caption?: string
  /** The arrow on the keyboard that presses it, such as `ArrowUp`. */
  arrow?: string
}

export interface Move {
  name: string
  /** The names of the keys that make it, in order. */
  keys: string[]
}

export interface Point {
  x: number
  y: number
}

export interface Size {
  width: number
  height: number
}

export interface Box extends Point, Size {}

/** What never moves: a hole in a sliding puzzle, or the plate behind one face of a net. */
export interface Fixture extends Box {
  kind: 'wall' | 'face'
}

export interface Piece extends Box {
  label: string
  colour: string
  /** The part of a full turn by which it is twisted, if its twist shows. */
  turn?: number
}

/** Measured from the top left, in any unit. The pieces keep their order from one position to the next. */
export interface Picture extends Size {
  fixtures: Fixture[]
  pieces: Piece[]
  /** The same for a screen reader. */
  words: string
}

export interface Game {
  look: 'tiles' | 'sliding' | 'pegs'
  rules: string
  /** How to type a state. */
  notation: string
  keys: Key[]
  /** The highest par that can be dealt. */
  maxPar: number
  /** Random levels with this par: two different ones, unless there is only one. */
  deal(par: number): Level[]
  /** A level as it was typed, in standard spelling. Throws a `LevelFault`. */
  read(level: Level): Level
  /** The shortest answer, or null if there is none. */
  solve(from: string, to: string): Move[] | null
  /** Only where several states count as solved. A level's target then means nothing. */
  nearestGoal?(from: string): string
  /** The position after a key, or why the rules forbid it. */
  press(position: Position, key: string): Position | string
  /** The key that a tap on the picture stands for. Without this, the picture takes no taps. */
  keyAt?(position: Position, tap: Point): string | undefined
  /** What to say of a tap that stands for no key. */
  tapRule?: string
  draw(position: Position): Picture
}

/** What is wrong with one field of a typed level, in a player's words. */
export class LevelFault extends Error {
  readonly field: keyof Level

  constructor(field: keyof Level, message: string) {
    super(message)
    this.field = field
  }
}
