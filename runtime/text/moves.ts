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

export function createMoveReader(puzzle: Puzzle): (moves: Moves) => Reading {
  const names = puzzle.moves.map(({ name }) => name)
  const indexes = new Map(names.map((name, index) => [name, index]))
  const isTerse = !separatorOf(puzzle)
  // A character that some name holds means nothing else.
  const unused = (chars: string) => [...chars].filter((char) => !names.join('').includes(char)).join('')
  const word = new RegExp(`[^\\s${unused(',.')}]+`, 'g')
  const prime = new RegExp(`[${unused('\u2018\u2019\u2032')}]`, 'g')

  /** Up to two ways to cut a word into names. */
  function split(text: string): number[][] {
    type Way = { move: number; rest?: Way } | undefined
    const waysFrom = new Array<Way[]>(text.length + 1)
    waysFrom[text.length] = [undefined]
    for (let at = text.length - 1; at >= 0; at--) {
      const ways: Way[] = []
      names.forEach((name, move) => {
        if (text.startsWith(name, at))
          for (const rest of waysFrom[at + name.length]) ways.push({ move, rest })
      })
      waysFrom[at] = ways.slice(0, 2)
    }
    return waysFrom[0].map((way) => {
      const path = []
      for (; way; way = way.rest) path.push(way.move)
      return path
    })
  }

  return (moves) => {
    const isText = typeof moves === 'string'
    if (!isText && !Array.isArray(moves)) {
      throw new ShortlexError('BAD_MOVE', `got ${describe(moves)}, expected a string or an array`)
    }
    const words = isText ? (moves.replace(prime, "'").match(word) ?? []) : moves
    const path: number[] = []
    for (const move of isText && isTerse ? words.join('') : words) {
      const index = indexes.get(move)
      if (index !== undefined) {
        path.push(index)
        continue
      }
      const ways = isText ? split(move) : []
      if (ways.length !== 1) {
        const spelt = ways.map((way) => describe(way.map((step) => names[step]).join(' ')))
        const expected = ways.length ? `spaces to tell ${spelt.join(' from ')}` : `one of ${names.join(' ')}`
        return { path, fault: { move, message: `got move ${describe(move)}, expected ${expected}` } }
      }
      for (const step of ways[0]) path.push(step)
    }
    return { path }
  }
}
