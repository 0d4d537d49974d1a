import { hanoiDistance, hanoiMoves } from 'shortlex'
import { expect, test } from 'vitest'
import { counting } from '../helpers.ts'
import { hanoiStates } from '../oracles.ts'
import { randomFrom } from '../puzzles.ts'
import { COMPILERS, compile, forEachRow, hex, simulate } from './c.ts'

const pegsOf = (state) => Array.from(state, (peg) => 'ABC'.indexOf(peg))
const random = randomFrom(2029)
const randomState = (disks) =>
  counting(disks)
    .map(() => 'ABC'[random(3)])
    .join('')
const tall = [
  ['A'.repeat(64), 'C'.repeat(64)],
  // The largest disk moves twice, and in the last pair that route would pass 64 bits.
  [`${'C'.repeat(63)}A`, `${'A'.repeat(63)}C`],
  [`${'B'.repeat(63)}A`, `${'B'.repeat(63)}C`],
  ...counting(128).map((n) => [randomState(Math.min(n, 64)), randomState(Math.min(n, 64))]),
]

function firstMove(from, to) {
  const { value } = hanoiMoves(from, to).next()
  return value ? [value.disk, ...pegsOf(value.from + value.to)] : [0, 0, 0]
}

test.each(COMPILERS)('%s gives the distance and the first move of the library', (...compiler) => {
  const host = compile('hanoi', compiler)
  const pairs = [...hanoiStates(4).flatMap((from) => hanoiStates(4).map((to) => [from, to])), ...tall]
  expect(host(pairs.map((pair) => pair.map((state) => pegsOf(state).join(''))))).toEqual(
    pairs.map(([from, to]) => [0, +(from !== to), hanoiDistance(from, to), ...firstMove(from, to)].join(' ')),
  )
  const bad = [
    ['03', '00'],
    ['00', '30'],
    ['0'.repeat(65), '1'.repeat(65)],
  ]
  expect(host(bad)).toEqual(bad.map(() => '-1 -1 0 0 0 0'))
})

test('an ATmega328P does so for 64 disks', () => {
  const pairs = tall.filter(([from]) => from.length === 64)
  const body = forEachRow(
    pairs.map(([from, to]) => pegsOf(from + to)),
    `uint64_t distance = 0;
    hanoi_move move = {0, 0, 0};
    hanoi_distance(row, row + 64, 64, &distance);
    hanoi_hint(row, row + 64, 64, &move);
    put_hex(&distance, sizeof distance);
    put_hex(&move, sizeof move);`,
  )
  expect(simulate('atmega328p', ['hanoi'], body).lines).toEqual(
    pairs.flatMap((pair) => [hex(BigUint64Array.of(hanoiDistance(...pair)).buffer), hex(firstMove(...pair))]),
  )
})
