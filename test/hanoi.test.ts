import { hanoiDistance, hanoiMoves, hanoiStateAfter } from 'shortlex/hanoi'
import { expect, test } from 'vitest'
import { counting, failure } from './helpers.ts'
import { hanoiDistancesFrom, hanoiMove, hanoiNeighbours, hanoiStates } from './oracles.ts'

test.each(counting(8))('every state of %i disks is as far from A as a search finds', (disks) => {
  const distances = hanoiDistancesFrom('A'.repeat(disks))
  const wrong = [...distances].filter(([state, distance]) => hanoiDistance(state) !== BigInt(distance))
  expect([distances.size, wrong]).toEqual([3 ** disks, []])
})

// The sums are OEIS A290004 and the ties A340309.
test.each([
  [1, 3, 0],
  [2, 72, 6],
  [3, 1419, 48],
  [4, 26580, 282],
  [5, 487839, 1476],
  [6, 8867088, 7302],
])('every pair of %i disks has a legal path as short as a search finds', (disks, sum, ties) => {
  const states = hanoiStates(disks)
  // Looked up, not replayed: six disks make eighteen million moves.
  const neighbours = new Map(states.map((state) => [state, hanoiNeighbours(state)]))
  const legal = new Map()
  const step = (state, { disk, from, to }) => {
    if (!legal.has(state)) legal.set(state, [])
    const key = disk * 9 + (from.charCodeAt(0) % 3) * 3 + (to.charCodeAt(0) % 3)
    legal.get(state)[key] ??= hanoiMove(state, { disk, from, to })
    return legal.get(state)[key]
  }
  const found = { sum: 0, ties: 0, wrong: [] }
  for (const from of states) {
    const distances = hanoiDistancesFrom(from)
    const pathCounts = new Map()
    for (const [to, distance] of distances) {
      const before = neighbours.get(to).filter((state) => distances.get(state) < distance)
      pathCounts.set(to, before.reduce((count, state) => count + pathCounts.get(state), 0) || 1)
      const pivot = [...from].findLastIndex((peg, disk) => peg !== to[disk]) + 1
      let [state, length, pivotMoves] = [from, 0, 0]
      for (const move of hanoiMoves(from, to)) {
        state = step(state, move)
        length++
        if (move.disk === pivot) pivotMoves++
      }
      const tied = pathCounts.get(to) === 2
      const right = state === to && length === distance && hanoiDistance(from, to) === BigInt(distance)
      if (!right || (tied && pivotMoves !== 1)) found.wrong.push([from, to])
      found.sum += distance / 2
      found.ties += tied
    }
  }
  expect(found).toEqual({ sum, ties, wrong: [] })
})

test.each(counting(5))('a jump lands on the path, for every pair and step of %i disks', (disks) => {
  const wrong = []
  for (const from of hanoiStates(disks)) {
    for (const to of hanoiStates(disks)) {
      const states = [from]
      for (const move of hanoiMoves(from, to)) states.push(hanoiMove(states.at(-1), move))
      if (states.some((state, step) => hanoiStateAfter(from, to, BigInt(step)) !== state))
        wrong.push([from, to])
    }
  }
  expect(wrong).toEqual([])
})

test('the largest disk may move twice', () => expect(hanoiDistance('CCA', 'AAC')).toBe(5n))

test.each([28, 29, 32, 50, 53, 60, 64, 1_000_000])('%i disks lose no bit', (disks) => {
  const [onA, onB] = ['A'.repeat(disks), 'B'.repeat(disks)]
  const half = 1n << BigInt(disks - 1)
  expect(hanoiDistance(onB) === 2n * half - 1n).toBe(true)
  expect(hanoiStateAfter(onA, onB, half) === `${'C'.repeat(disks - 1)}B`).toBe(true)
})

test('a jump far into a long path splits its length', () => {
  const [from, to] = ['CABBCAC'.repeat(30), 'BBACCAB'.repeat(30)]
  const length = hanoiDistance(from, to)
  for (const step of [1n, length / 7n, length / 2n, length - length / 9n]) {
    const state = hanoiStateAfter(from, to, step)
    expect([hanoiDistance(from, state), hanoiDistance(state, to)]).toEqual([step, length - step])
  }
})

test('moves come one at a time', () => {
  const [first, second] = hanoiMoves('A'.repeat(10_000), 'C'.repeat(10_000))
  expect([first, second]).toEqual([
    { disk: 1, from: 'A', to: 'B' },
    { disk: 2, from: 'A', to: 'C' },
  ])
})

test('letters may be small or spaced', () => expect(hanoiDistance(' b c\u00a0C,b\ta B c\r\n')).toBe(95n))

test('bad input is refused at the call', () => {
  for (const state of ['', 'ABD', 'AB\nC', 'A1', 'A!', 'А', 7, undefined, ['A']]) {
    expect(() => hanoiDistance(state)).toThrow(failure('BAD_STATE'))
    expect(() => hanoiMoves(state, 'AAA')).toThrow(failure('BAD_STATE'))
  }
  expect(() => hanoiDistance('AA', 'AAA')).toThrow(failure('BAD_STATE', /2 and 3 disks/))
  expect(() => hanoiDistance('A'.repeat(1_000_001))).toThrow(failure('TOO_LARGE', /1000000/))
  for (const step of [8n, -1n, 1.5, '3', undefined]) {
    expect(() => hanoiStateAfter('AAA', 'CCC', step)).toThrow(failure('BAD_ARGUMENT', /0 to 7/))
  }
})
