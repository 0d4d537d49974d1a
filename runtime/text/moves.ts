// Answers as people write them.
import { describe, ShortlexError } from '../error.ts'
import { compose, invert, type Permutation } from '../permutation.ts'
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

/** `permutations` are those of the moves, in a puzzle whose moves have powers. */
export function createMoveReader(
  puzzle: Puzzle,
  permutations: readonly Permutation[] = [],
): (moves: Moves) => Reading {
  const names = puzzle.moves.map(({ name }) => name)
  /** A pattern for one of these characters. One that some name holds means nothing else. */
  const unused = (chars: string) =>
    `[${[...chars].filter((char) => !names.join('').includes(char)).join('')}]`
  const prime = unused('\u2018\u2019\u2032')
  // Comments, separators and brackets. `(R U)3` is not `R U 3`, so that bracket stays, and is refused.
  const filler = `${unused('/')}/.*|${unused(',.(')}|${unused(')')}(?!x?[\\d']|${prime})`
  const marks = new RegExp(filler, 'g')
  const primes = new RegExp(prime, 'g')
  const isTerse = !separatorOf(puzzle)
  const word = new RegExp(isTerse ? `\\S${unused("0123456789'")}*` : '\\S+', 'gu')

  function wordsIn(moves: string): Iterable<string> {
    // Most such answers are just letters, and need no cutting.
    if (isTerse && !/[^a-z]/i.test(moves)) return moves
    return moves.replace(marks, ' ').replace(primes, "'").match(word) ?? []
  }

  /** The first move that does what a word such as `U3` or `R2'` says, if any does. */
  function movesLike(word: string): string[] {
    const forwards = word.replace(/'$/, '')
    const name = names.includes(forwards) ? forwards : forwards.replace(/(?<=\D)[1-9]\d?$/, '')
    const turn = permutations[names.indexOf(name)]
    if (!turn) return []
    let power = turn
    for (let amount = +forwards.slice(name.length); amount > 1; amount--) power = compose(power, turn)
    if (word !== forwards) power = invert(power)
    return names.filter((_, move) => `${permutations[move]}` === `${power}`).slice(0, 1)
  }

  return (moves) => {
    const isText = typeof moves === 'string'
    if (!isText && !Array.isArray(moves)) {
      throw new ShortlexError('BAD_MOVE', `got ${describe(moves)}, expected a string or an array`)
    }
    const path: number[] = []
    for (const move of isText ? wordsIn(moves) : moves) {
      const index = names.indexOf(move)
      if (index >= 0) {
        path.push(index)
        continue
      }
      const ways = isText ? (spacingsOf(move, names) ?? movesLike(move)) : []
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
function spacingsOf(word: string, names: string[]): string[] | undefined {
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
  return waysTo[word.length]?.slice(0, 2)
}
