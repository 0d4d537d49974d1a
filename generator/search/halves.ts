// Ranks arrangements that pack into one word, in two lookups where ranking.ts takes eight. The low half of
// the word shows which pieces the high half left over, so each half has a rank of its own:
//
//   rank = the first rank that has this high half + the place of the low half among those that can follow
import type { Batch } from './packing.ts'
import type { ByteTables, Ranking } from './ranking.ts'
import { newRanks } from './stepper.ts'

export function rankingByHalves({ before, after, next }: ByteTables, size: number, batch: Batch): Ranking {
  const { ranks, states, moved, neighbours } = batch
  /** Each value that the two bytes from a row on can have, in order. */
  function halvesFrom(row: number) {
    const halves: { value: number; start: number; following: number }[] = []
    for (let first = row; first < row + 256; first++) {
      for (let second = next[first]; after[first] && second < next[first] + 256; second++) {
        const value = ((first & 255) << 8) | (second & 255)
        if (after[second])
          halves.push({ value, start: before[first] + before[second], following: next[second] })
      }
    }
    return halves
  }

  const highs = halvesFrom(0)
  const [highRanks, lowRanks] = [newRanks(size, 2 ** 16), new Int32Array(2 ** 16)]
  /** The low halves that can follow each row, one row after another, and where each row's begin. */
  const [lows, firstLows] = [new Int32Array(2 ** 16), new Map<number, number>()]
  let lowCount = 0
  for (const { value, start, following } of highs) {
    highRanks[value] = start
    if (firstLows.has(following)) continue
    firstLows.set(following, lowCount)
    for (const low of halvesFrom(following)) {
      lowRanks[low.value] = low.start
      lows[lowCount++] = low.value
    }
  }

  // By the place of a high half among all.
  const highBits = Int32Array.from(highs, ({ value }) => value << 16)
  const highLows = Int32Array.from(highs, ({ following }) => firstLows.get(following) ?? 0)
  const highStarts = newRanks(size, highs.length + 1)
  highStarts.set([...highs.map(({ start }) => start), size])
  /** Ranks come in order, so the next one's high half is seldom far from the last. */
  let last = 0

  return {
    rankMoved(count) {
      for (let slot = 0; slot < count; slot++)
        neighbours[slot] = highRanks[moved[slot] >>> 16] + lowRanks[moved[slot] & 0xffff]
    },
    unrank(count) {
      let high = last
      while (highStarts[high] > ranks[0]) high--
      for (let slot = 0; slot < count; slot++) {
        while (highStarts[high + 1] <= ranks[slot]) high++
        states[slot] = highBits[high] | lows[highLows[high] + ranks[slot] - highStarts[high]]
      }
      last = high
    },
  }
}
