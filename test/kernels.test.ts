import { expect, test, vi } from 'vitest'
import { tabulate } from '../generator/generate.ts'
import { readDefinition } from '../generator/puzzle/definition.ts'
import { prove } from '../generator/verify/verify.ts'
import { WHOLE_LAYOUTS } from '../runtime/layouts/all.ts'
import { anySpace } from '../runtime/spaces/all.ts'
import { newCursor } from '../runtime/spaces/space.ts'
import { readCode } from '../runtime/table/format.ts'
import { counting, lrx } from './helpers.ts'
import { randomFrom } from './puzzles.ts'

// Here any indexes can be goals, whether or not a definition could name them.
const chosen = vi.hoisted(() => ({ goals: (_) => [] }))
vi.mock('../runtime/spaces/all.ts', async (original) => {
  const all = await original()
  const anySpace = (outline) => {
    const space = all.anySpace(outline)
    const goals = chosen.goals(space.size)
    return { ...space, goals: () => goals, isGoal: (index) => goals.includes(index) }
  }
  return { ...all, anySpace }
})

/** Each index's depth and first move, by sweeping over all of them until none changes. */
function sweep(table) {
  const space = anySpace(table)
  const [cursor, scratch] = [newCursor(), newCursor()]
  const neighbours = counting(space.size).map((_, index) => {
    space.seek(index, cursor)
    return table.puzzle.moves.map((_, move) => space.forward(cursor, move, scratch))
  })
  const found = new Map(space.goals().map((goal) => [goal, { move: -1, depth: 0 }]))
  for (let depth = 1, before = 0; found.size > before; depth++) {
    before = found.size
    neighbours.forEach((list, index) => {
      const move = found.has(index) ? -1 : list.findIndex((next) => found.get(next)?.depth === depth - 1)
      if (move >= 0) found.set(index, { move, depth })
    })
  }
  return { size: space.size, found }
}

const PUZZLES = {
  'numbered pieces': lrx(8),
  'twists and many moves': { twists: 3, add: 'powers', moves: { a: '2+1 3+2 4 1 5', b: '1 3 4 5 2' } },
  'sliding tiles': {
    blank: 8,
    targets: 'solved',
    grid: [counting(4), [5, 6, 7, 8]],
    moves: { d: 'down', l: 'left', r: 'right', u: 'up' },
  },
  'alike pieces': { ...lrx(10), solved: 'AAABBBCCCC' },
  'alike pieces after a small orbit': {
    solved: 'abcAAABBBCC',
    add: 'inverses',
    moves: { a: '(1 2 3)(4 5)', b: '(1 2)(4 5 6 7 8 9 10 11)' },
  },
  'alike pieces before a small orbit': {
    solved: 'A? A? A? B? B? B? C? C? a b? b?',
    twists: 2,
    add: 'inverses',
    moves: { a: '2 1 3 4 5 6 7 8 10+1 11 9', b: '2 3 4 5 6 7 8 1 10 9 11' },
  },
}

const GOALS = {
  'one in the middle of a word': () => [13],
  'neighbours in a word, and the last index': (size) => [1, 2, 5, 40, size - 1],
  'a scattered tenth': (size) => {
    const random = randomFrom(size)
    return [...Array(size).keys()].filter(() => !random(10))
  },
  'every index': (size) => [...Array(size).keys()],
}

const cases = Object.keys(PUZZLES).flatMap((puzzle) => Object.keys(GOALS).map((goals) => [puzzle, goals]))

test.each(cases)('%s are searched and proved from any goals: %s', async (name, goals) => {
  chosen.goals = GOALS[goals]
  for (const layout of ['packed', 'depths']) {
    const table = await tabulate(readDefinition(PUZZLES[name]), { layout })
    const { size, found } = sweep(table)
    const { codeOf, codeBits } = WHOLE_LAYOUTS[layout]
    const bits = codeBits(table.puzzle, size)
    const depthCounts = []
    for (const { depth } of found.values()) depthCounts[depth] = (depthCounts[depth] ?? 0) + 1
    const wrong = [...found].filter(
      ([index, { move, depth }]) => readCode(table.codes, bits, index) !== codeOf(move, depth),
    )
    expect(wrong.slice(0, 3)).toEqual([])
    expect(table.depthCounts).toEqual(depthCounts)
    expect(prove(table, () => {})).toEqual({ ok: true, states: found.size, diameter: depthCounts.length - 1 })
  }
})

test.each([33, 37])('a lock of dials with %i twists is searched in little memory', async (twists) => {
  chosen.goals = () => [0]
  const turn = (dial) => counting(4).map((at) => `${at}${at === dial ? '+1' : ''}`)
  const moves = Object.fromEntries(counting(4).map((dial) => [`D${dial}`, turn(dial)]))
  const before = process.memoryUsage().arrayBuffers
  let most = 0
  const onProgress = () => {
    most = Math.max(most, process.memoryUsage().arrayBuffers - before)
  }
  const table = await tabulate(readDefinition({ twists, moves, add: 'inverses' }), { onProgress })
  expect(most).toBeLessThan(2 * twists ** 4 + 2 ** 23)
  // Each dial has one way to be right, and two to be each number of steps off.
  const dial = counting((twists + 1) / 2).map((at) => (at > 1 ? 2 : 1))
  const depthCounts = counting(4).reduce(
    (counts) =>
      counting(counts.length + dial.length - 1).map((_, depth) =>
        dial.reduce((sum, ways, steps) => sum + ways * (counts[depth - steps] ?? 0), 0),
      ),
    [1],
  )
  expect(table.depthCounts).toEqual(depthCounts)
  expect(prove(table, () => {}).ok).toBe(true)
})
