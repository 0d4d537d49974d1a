/** Both games are played with three keys: the board's moves, and Hanoi's pegs. */
export const KEYS = ['A', 'B', 'C'] as const
export type Key = (typeof KEYS)[number]

export interface Position {
  state: string
  /** The peg whose top disk is in the player's hand. */
  held?: Key
}

export interface Level {
  start: string
  target: string
}

export interface Game {
  rules: string
  keyLabels: Record<Key, string>
  difficulty: { first: number; max: number }
  /** A random level whose par is `difficulty`. */
  level(difficulty: number): Level
  /** A level as it was typed, in standard spelling. Throws an error that says what is wrong. */
  read(level: Level): Level
  par(from: string, to: string): number
  /** The keys that make the best next move. */
  hint(from: string, to: string): Key[]
  /** The position after a key, or why the rules forbid it. */
  press(position: Position, key: Key): Position | string
  /** For each piece, the CSS variables that put it in its place. */
  place(position: Position): Record<string, number>[]
}
