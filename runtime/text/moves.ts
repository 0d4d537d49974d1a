// Answers as people write them.
import { describe, ShortlexError } from '../error.ts'
import type { Moves, Puzzle } from '../types.ts'

/** What the command prints, and takes, in place of an answer that does not exist. */
export const NO_ANSWER = 'unreachable'

/** What stands between the names in an answer: nothing, where every name is one character. */
export function separatorOf(puzzle: Puzzle): string {
  return puzzle.moves.every(({ name }) => [...name].length === 1) ? '' : ' '
}

export interface Reading {
  /** The moves that could be read, as indexes. */
  path: number[]
  /** What stands after them, if it is not a move. */
  fault?: { move: string; message: string }
}

export function stoppedAt(path: number[], move: string, expected: string): Reading {
  return { path, fault: { move, message: `got move ${describe(move)}, expected ${expected}` } }
}

export function createMoveReader(puzzle: Puzzle): (moves: Moves) => Reading {
  const names = puzzle.moves.map(({ name }) => name)
  const isTerse = !separatorOf(puzzle)
  // A character that some name holds means nothing else.
  const unused = (chars: string) => [...chars].filter((char) => !names.join('').includes(char)).join('')
  const word = new RegExp(`[^\\s${unused(',.')}]+`, 'g')
  const prime = new RegExp(`[${unused('\u2018\u2019\u2032')}]`, 'g')

  return (moves) => {
    const isText = typeof moves === 'string'
    if (!isText && !Array.isArray(moves)) {
      throw new ShortlexError('BAD_MOVE', `got ${describe(moves)}, expected a string or an array`)
    }
    const words = isText ? (moves.replace(prime, "'").match(word) ?? []) : moves
    const path: number[] = []
    for (const move of isText && isTerse ? words.join('') : words) {
      const index = names.indexOf(move)
      if (index >= 0) {
        path.push(index)
        continue
      }
      const ways = isText ? spacingsOf(move, names) : []
      if (ways.length !== 1) {
        const expected = ways.length
          ? `spaces to tell ${ways.map(describe).join(' from ')}`
          : `one of ${names.join(' ')}${typeof move === 'string' ? '' : ', as a string'}`
        return stoppedAt(path, move, expected)
      }
      for (const name of ways[0].split(' ')) path.push(names.indexOf(name))
    }
    return { path }
  }
}

/** Up to two ways to put spaces into a word so that it is all names. */
function spacingsOf(word: string, names: string[]): string[] {
  const waysTo = [['']]
  for (let at = 0; at < waysTo.length; at++) {
    for (const name of names) {
      if (!word.startsWith(name, at)) continue
      for (const way of waysTo[at]?.slice(0, 2) ?? []) {
        waysTo[at + name.length] ??= []
        waysTo[at + name.length].push(at ? `${way} ${name}` : name)
      }
    }
  }
  return waysTo[word.length]?.slice(0, 2) ?? []
}
