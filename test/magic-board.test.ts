import * as linked from 'shortlex'
import * as generator from 'shortlex/generator'
import * as hanoi from 'shortlex/hanoi'
import * as packed from 'shortlex/small'
import * as table from 'shortlex/table'
import { describe, expect, test } from 'vitest'
import { failure, read } from './helpers.ts'
import { BOARD_MOVES, pathsFrom } from './oracles.ts'

describe.each([
  ['linked', linked.magicBoard],
  ['packed', packed.magicBoard],
])('the %s table', (layout, board) => {
  test.each(['12345678', '41236785', '63728145'])('answers all 40,320 targets from %s', (start) => {
    const paths = pathsFrom(start, BOARD_MOVES)
    const wrong = [...paths].filter(([target, path]) => {
      const answer = path.join('')
      return (
        board.solve(start, target) !== answer ||
        board.path(start, target).join() !== path.join() ||
        board.distance(start, target) !== path.length ||
        board.hint(start, target) !== (path[0] ?? null) ||
        board.apply(start, answer) !== target
      )
    })
    expect([paths.size, wrong]).toEqual([40320, []])
  })

  test.each([
    ['relabels on the right side', '41236785', '48136275', 'C'],
    ['does not look up the inverse', '12345678', '67418523', 'CCBBB'],
    ['reads the board clockwise', '12345678', '26845731', 'BCABCCB'],
    ['is smallest, not just shortest', '12345678', '42736815', 'ABCA'],
  ])('%s', (_, from, to, answer) => expect(board.solve(from, to)).toBe(answer))

  test('is the table of its MessagePack file', () => {
    expect(board.table).toEqual(table.loadTable(read(`data/magic-board.${layout}.msgpack`)).table)
    expect(board.table.codes).toHaveLength(layout === 'linked' ? 3 * 40320 : 10080)
    expect(generator.verifyTable(board)).toEqual({ ok: true, states: 40320, diameter: 22 })
  })

  test('cannot be changed through what it hands out', () => {
    board.path('12345678', '82754631').push('B')
    expect(board.path('12345678', '82754631')).toEqual(['A', 'C'])
    expect(() => board.table.puzzle.moves[0].state.reverse()).toThrow(TypeError)
  })
})

test('apply takes a path or a spaced answer, and refuses other moves', () => {
  const { apply } = linked.magicBoard
  expect([apply('12345678', ['A', 'C']), apply('12345678', ' A C\n')]).toEqual(['82754631', '82754631'])
  for (const moves of ['AD', 'ac', ['AC'], null, 7]) {
    expect(() => apply('12345678', moves)).toThrow(failure('BAD_MOVE'))
  }
})

test('instanceof holds whichever entry threw', () => {
  for (const { ShortlexError } of [linked, packed, hanoi, table, generator]) {
    expect(() => linked.magicBoard.solve('', '')).toThrow(ShortlexError)
    expect(() => hanoi.hanoiDistance('D')).toThrow(ShortlexError)
    expect(new Error() instanceof ShortlexError).toBe(false)
  }
})
