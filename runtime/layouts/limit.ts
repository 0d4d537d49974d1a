// `maxDepth`: an answer that is longer is too far, even where the table holds it.
import { badArgument, isBetween } from '../arguments.ts'
import { describe, ShortlexError } from '../error.ts'
import { MAX_DEPTH } from '../table/format.ts'
import type { Reader } from './layout.ts'

export function tooFar(atLeast: number, expected: string): ShortlexError {
  const message = `got a question whose answer has at least ${atLeast} move${atLeast > 1 ? 's' : ''}, expected ${expected}`
  return Object.assign(new ShortlexError('TOO_FAR', message), { atLeast })
}

export function pastMaxDepth(atLeast: number, maxDepth: number): ShortlexError {
  return tooFar(atLeast, `at most the maxDepth of ${maxDepth}`)
}

export function checkMaxDepth(maxDepth: number | undefined): void {
  if (maxDepth !== undefined && !isBetween(maxDepth, 0, MAX_DEPTH)) {
    throw badArgument(`got maxDepth ${describe(maxDepth)}, expected a whole number from 0 to ${MAX_DEPTH}`)
  }
}

export function limited<Question>(reader: Reader<Question>, maxDepth: number | undefined): Reader<Question> {
  if (maxDepth === undefined) return reader
  const walk = (question: Question, known?: number): number => {
    const length = reader.walk(question)
    if (known === undefined && length > maxDepth) throw pastMaxDepth(length, maxDepth)
    return length
  }
  return { ...reader, walk, firstMove: (question) => (walk(question) > 0 ? reader.trail[0] : -1) }
}
