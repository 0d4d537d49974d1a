// Makes a `near` table. Depth by depth it sizes a filter from what the last one turned out to hold, and fills
// it, until the next would not get enough bits. The last takes what room is left.

import { LENGTH_BITS } from '../../runtime/layouts/near/filters.ts'
import { groundOf, STEPS } from '../../runtime/layouts/near/ground.ts'
import { anyPoser } from '../../runtime/layouts/near/posers.ts'
import { MAX_RADIUS } from '../../runtime/layouts/near/schema.ts'
import { turnsOf } from '../../runtime/layouts/near/turns.ts'
import { createCounter, wordsOf } from '../../runtime/layouts/near/words.ts'
import type { Outline } from '../../runtime/spaces/space.ts'
import { MAX_CODE_BYTES } from '../../runtime/table/format.ts'
import type { Near, Table } from '../../runtime/types.ts'
import { fileLength } from '../encode.ts'
import { withCrew } from '../search/crew.ts'
import type { SearchOptions } from '../search/search.ts'
import { type Automaton, automataOf, fullestAutomaton } from './automaton.ts'
import { stepsOf, surveyOf } from './costs.ts'
import { fillMethod } from './fill.ts'

/** With fewer bits a state, a filter passes too many strangers to be worth its depth. More are never of use. */
const FEWEST_BITS = 2
const MOST_BITS = 24
/** A stranger that passes every filter is looked up among the goals, which costs many steps' time. */
const GOAL_BITS = 16
/** The stored automaton may take this share of the budget, and have so many entries. */
const AUTOMATON_SHARE = 1 / 24
const MAX_ENTRIES = 2 ** 15
/** Words can far outnumber states, so filling goes through at most one for each bit of the budget, or so many. */
const FEW_WORDS = 2 ** 22
/** Progress is reported after about so many. */
const PASS_WORDS = 2 ** 24

export function planNear(outline: Outline) {
  const { puzzle } = outline
  const { poser, turns, goals, pieces, allowance } = groundOf(puzzle, anyPoser(outline))

  const fieldsOf = (near: Near) => ({
    ...outline,
    layout: 'near' as const,
    near,
    depthCounts: [],
    hardest: [],
  })
  const countWords = (automaton: Automaton) => {
    const countFrom = createCounter(wordsOf(automaton, turns))
    return (length: number) => Math.max(...countFrom(length).slice(0, turns.length))
  }
  /** The file's length with these filters and one more of length `last`, however far they turn out to reach. */
  const sizerOf =
    (automaton: Automaton, wordCount = countWords(automaton)) =>
    (filters: number[], last: number) => {
      const steps = stepsOf(wordCount, [...filters, last].fill(0), allowance).fill(STEPS)
      const length = filters.reduce((sum, length) => sum + length, last)
      return fileLength(fieldsOf({ automaton, filters: [...filters, STEPS], steps }), 4 * length)
    }
  const [pairs] = automataOf(turns, pieces.firsts)
  const leastWords = Math.ceil((goals.length * GOAL_BITS) / 32)
  const leastBytes = sizerOf(pairs())([], leastWords)

  /** The one that knows the longest words, among those that the budget has room for. */
  function chooseAutomaton(maxBytes: number): Automaton {
    const most = Math.min(MAX_ENTRIES, (maxBytes - leastBytes) * AUTOMATON_SHARE)
    let chosen = pairs()
    for (const make of automataOf(turns, pieces.firsts, maxBytes)) {
      const automaton = make()
      if (automaton.length * puzzle.moves.length > most || sizerOf(automaton)([], leastWords) > maxBytes)
        break
      chosen = automaton
    }
    return chosen
  }

  async function tabulate(maxBytes: number, options: SearchOptions): Promise<Table> {
    const automaton = chooseAutomaton(maxBytes)
    const wordCount = countWords(automaton)
    const sizeOf = sizerOf(automaton, wordCount)
    const room = Math.floor(Math.min(maxBytes, MAX_CODE_BYTES) / 4)
    const backwards = turnsOf(puzzle, true)
    const filling = { outline, automaton: fullestAutomaton(backwards, pieces.firsts, maxBytes), room }
    const countBack = createCounter(wordsOf(filling.automaton, backwards))
    const wordsAt = (depth: number) => goals.reduce((sum, { place }) => sum + countBack(depth)[place], 0)

    return withCrew(fillMethod, filling, options, async ({ memory, share, giveWay }) => {
      const [filters, falseHits]: number[][] = [[], []]
      /** The greatest length that a filter after these can have. */
      const roomAfter = (before: number[]) => {
        const most = room - before.reduce((sum, length) => sum + length, 0)
        return Math.min(most, most - Math.ceil((sizeOf(before, Math.max(0, most)) - maxBytes) / 4))
      }
      let [start, states, found, visited] = [0, goals.length, 0, 0]
      for (let depth = 0, isLast = false; !isLast; depth++) {
        const growth = wordsAt(depth + 1) / wordsAt(depth)
        const inner = lengthFor(Math.ceil((states * innerBits(growth)) / 32))
        visited += wordsAt(depth + 1)
        isLast =
          depth === MAX_RADIUS ||
          growth === 0 ||
          visited > Math.max(FEW_WORDS, 8 * maxBytes) ||
          32 * roomAfter([...filters, inner]) < Math.max(32, FEWEST_BITS * states * growth)
        const length = isLast
          ? lengthFor(Math.min(roomAfter(filters), Math.ceil((states * MOST_BITS) / 32)))
          : inner
        const passes = Math.ceil(wordsAt(depth) / PASS_WORDS)
        for (let pass = 0; pass < passes; pass++) {
          memory.bounds.set([start, length, pass, passes])
          await share('fill', depth)
          options.onProgress?.({ depth, states: found + Math.round((wordsAt(depth) * (pass + 1)) / passes) })
        }

        const survey = surveyOf(memory.filters.subarray(start, start + length))
        filters.push(length)
        falseHits.push(survey.falseHits)
        found += wordsAt(depth)
        start += length
        states = Math.min(wordsAt(depth), Math.max(survey.states, 1)) * growth
        await giveWay()
      }
      const near = { automaton, filters, steps: stepsOf(wordCount, falseHits, allowance) }
      return { ...fieldsOf(near), codes: littleEndian(memory.filters.subarray(0, start)) }
    })
  }

  return { states: poser.size, leastBytes, tabulate }
}

/** A false hit costs a level of children, so the more a node has, the rarer false hits must be. */
function innerBits(growth: number): number {
  return 2 + Math.sqrt(6 * growth)
}

function lengthFor(wanted: number): number {
  const dropped = Math.max(0, 32 - Math.clz32(wanted) - LENGTH_BITS)
  return Math.max(1, (wanted >> dropped) << dropped)
}

function littleEndian(filters: Int32Array): Uint8Array {
  const view = new DataView(filters.buffer)
  for (let at = 0; at < filters.length; at++) view.setInt32(4 * at, filters[at], true)
  return new Uint8Array(filters.buffer, 0, filters.byteLength)
}
