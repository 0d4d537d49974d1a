// Several states count as solved. Any space can have that: the table lists their indexes in order, its
// search started from all of them, and so every answer ends at the nearest.
import { ShortlexError } from '../error.ts'
import { readNumber, widthBelow } from '../table/numbers.ts'
import type { IndexedSpace } from './space.ts'

export function noTarget(): ShortlexError {
  return new ShortlexError(
    'BAD_TARGET',
    'got a target, expected none, since this table leads to the nearest of its goals',
  )
}

export function withGoals(space: IndexedSpace, list: Uint8Array): IndexedSpace {
  const { alphabet, locate } = space
  const width = widthBelow(space.size)
  const count = list.length / width
  const goalAt = (place: number) => readNumber(list, place * width, width)

  return {
    ...space,
    covers: 'goals',
    countsFromSolved: false,
    target: undefined,
    locate(from, to, into) {
      // A question without a target brings the alphabet's own solved state. One that was read is a copy.
      if (to !== alphabet.solved) throw noTarget()
      return locate(from, to, into)
    },
    *goals() {
      for (let place = 0; place < count; place++) yield goalAt(place)
    },
    isGoal(index) {
      for (let low = 0, high = count; low < high; ) {
        const middle = (low + high) >>> 1
        const goal = goalAt(middle)
        if (goal === index) return true
        if (goal < index) low = middle + 1
        else high = middle
      }
      return false
    },
  }
}
