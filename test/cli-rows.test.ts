// Batches whose lines are the rows of a board, or of a spreadsheet.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { sample } from 'shortlex/table'
import { describe, expect, test } from 'vitest'
import { answers, CLI, definitionOf, expectRefusal, scratchFolder, shortlex, solverOf } from './helpers.ts'

const { write } = scratchFolder()

describe('a board on several lines', async () => {
  const FIVE = {
    ...definitionOf('eight-puzzle'),
    solved: '12345X',
    grid: [
      [1, 2],
      [3, 4],
      [5, 6],
    ],
  }
  const path = write('five.json', JSON.stringify(FIVE))
  const solve = (input, judge = 'states') =>
    shortlex(['solve', '--puzzle', path, '--judge', judge], { input })
  const solver = await solverOf(FIVE)
  const states = Array.from({ length: 60 }, (_, seed) => sample(solver, { count: 300, seed })).flat()
  const rowsOf = (state) => state.match(/../g)
  const spaced = (row, separator = ' ') => [...row].join(separator)

  test.each([
    ['run together', (rows) => `${rows.join('\n')}\n`],
    [
      'spaced, with CR LF and a blank line between',
      (rows) => `${rows.map((row) => ` ${spaced(row)} \r\n`).join('')}\r\n`,
    ],
    ['as a printed matrix', (rows) => `[[${rows.map((row) => spaced(row, ', ')).join('],\n [')}]]\n`],
    ['among states on one line', (rows) => `${rows.join(rows[0].includes('1') ? '' : '\n')}\n`],
  ])('is read %s, across many reads', (_, print) => {
    const input = states.map((state) => print(rowsOf(state))).join('')
    expect(solve(input.trimEnd())).toEqual(
      answers(states.map((state) => `${solver.solve(state)}\n`).join('')),
    )
  })

  test('may be either state of a pair', () => {
    expect(solve('12\n34\nX5\n12\n3X\n54\n1234X5\n12\n34\n5X\n12\n34\n5X\n1234X5', 'hdu')).toEqual(
      answers('ru\nr\nl\n'),
    )
  })

  test('is read beside the digits of numbered pieces', () => {
    const input = '123456789 123456789\n123\n456\n789\n123456789\n'
    expect(shortlex('solve --puzzle twiddle-3x3', { input })).toEqual(answers('\n\n'))
  })

  test('is answered as soon as its last row has come', async () => {
    const child = spawn(process.execPath, [CLI, 'solve', '--puzzle', path, '--judge', 'states'])
    const answerTo = async (text) => {
      child.stdin.write(text)
      return `${await once(child.stdout, 'data')}`
    }
    expect([await answerTo('1234X5\n12\n3X\n'), await answerTo('54\n')]).toEqual(['r\n', 'd\n'])
    child.stdin.end()
    expect(await once(child, 'exit')).toEqual([0, null])
  })

  test.each([
    ['12\n34\n', /line 4: got 2 of a board's 3 rows/],
    ['12\n\n34\n5X\n', /line 4: got 1 of a board's 3 rows/],
    ['12\n345\nX\n', /line 4: got rows that fit no grid/],
    ['12\n34\n5X 12\n34\n5X\n', /line 4: got more after the last piece/],
    ['12 12\n34 34\n5X X5\n', /line 4: got piece 1 twice|line 4: got 4 of 6/],
    ['12\n34\n5x\n', /line 4: got piece "x" \(write X\)/],
    [`12\n${' '.repeat(1 << 20)}34\n5X\n`, /line 4: got 1 of a board's 3 rows/],
  ])('is refused where its lines are no rows: case %#', (bad, message) => {
    expectRefusal(solve(`12\n34\nX5\n${bad}`), message, 'r\n')
  })
})

describe("a spreadsheet's row with an empty cell", () => {
  const solve = (input, flags = '') => shortlex(`solve ${flags}`.trim(), { input })

  test.each(['12345678,', '12345678;', ',12345678', '"12345678",""', '1 2 3 4 5 6 7 8, \r'])(
    '%j does not pair up with the next',
    (row) => expectRefusal(solve(`${row}\n`.repeat(4)), /line 1: got one state and an empty cell/),
  )

  test.each([',', '\t'])('is refused among whole rows, with %j between cells', (mark) => {
    const whole = `12345678${mark}17245368\n`
    for (const row of [`12345678${mark}\n`, `${mark}12345678\n`]) {
      expectRefusal(solve(whole + row + row + whole), /line 2: got one state and an empty cell/, 'C\n')
    }
  })

  test('is no target for a start on the line before', () => {
    expectRefusal(solve('12345678\n17245368,\n'), /line 2: got one state and an empty cell/)
  })

  test('is a whole case where a case is one state, and so is a pair before one', () => {
    expect(solve('17245368,\n17245368;\n', '--judge states')).toEqual(answers('ACA\nACA\n'))
    expect(solve('12345678,17245368,\n')).toEqual(answers('C\n'))
  })
})
