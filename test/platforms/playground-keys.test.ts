import { expect, test } from 'vitest'
import { solverOf } from '../helpers.ts'
import { openPlayground } from './playground.ts'

/** Each move turns a ring of six pieces by its own amount, or swaps two, so a state tells which was made. */
const MOVES = ['234561', '345612', '456123', '561234', '612345', '213456']
const named = (...names) => ({ moves: Object.fromEntries(names.map((name, at) => [name, MOVES[at]])) })

async function openWith(definition) {
  const ui = await openPlayground('own')
  const solver = await solverOf(definition)
  await ui.generate(definition)
  await ui.setLevel(solver.solved, solver.solved)
  /** Presses keys such as `Shift+R`, expects these moves, and starts again. */
  const expectMoves = async (keys, moves) => {
    for (const key of keys) await ui.page.keyboard.press(key)
    const made = [(await ui.board()).replaceAll(' ', ''), await ui.text('moves')]
    expect(made, `${keys}`).toEqual([solver.apply(solver.solved, moves), `${moves.length}`])
    await ui.page.click('#restart')
  }
  return { ...ui, expectMoves, footer: async () => (await ui.texts('footer'))[0].replace(/\s+/g, ' ') }
}

test.each([
  [['U', 'U2', "U'", "U2'", 'Uw']],
  [['R', 'r', "R'", "r'"]],
  [['a1', 'a2', 'b1', 'F1', 'F10']],
  [['1', '2', '12', '/', 'Shift']],
  [['x', 'z', 'hs', 'Solve', 'N']],
])('each of %j is made by typing its name, alone or after any other', async (names) => {
  const { expectMoves } = await openWith(named(...names))
  for (const name of names) await expectMoves(name, [name])
  await expectMoves([...names, ...names.toReversed()].join(' '), [...names, ...names.toReversed()])
})

test('Shift is a prime, unless it is needed for a capital', async () => {
  const cube = await openWith(named('U', "U'", 'U2'))
  await cube.expectMoves(
    ['Shift+U', 'u', 'u', '2', 'Shift+U', '2', 'Shift+U', "'"],
    ["U'", 'U', 'U2', 'U2', "U'"],
  )
  expect(await cube.footer()).toContain('such as U2 (a space ends it), with Shift for a prime.')
  const wide = await openWith(named('R', "R'", 'r'))
  await wide.expectMoves(['Shift+R', 'r'], ['R', 'r'])
  expect(await wide.footer()).toContain('with Shift for a capital.')
})

test('the rest of a name does not change a move that was undone', async () => {
  const { expectMoves } = await openWith(named('U', 'R', 'U2'))
  await expectMoves('ruz2', ['R'])
})

test('a name that a keyboard may lack gets a free key', async () => {
  const { expectMoves, footer } = await openWith(named('1', '↺', '↻'))
  expect(await footer()).toContain('2 ↺, 3 ↻,')
  await expectMoves('321', ['↻', '↺', '1'])
})

test('a command whose letter is a move has no key, until another puzzle is chosen', async () => {
  const { page, expectMoves, footer, choose } = await openWith(named('L', 'X'))
  await expectMoves('lx', ['L', 'X'])
  expect(await footer()).toBe(
    "Keys: type a move's name. Z undo, H hint, S solve, N new level, Esc stop. Works offline.",
  )
  expect(await page.getAttribute('#restart', 'aria-keyshortcuts')).toBe(null)
  await choose('hanoi')
  expect(await footer()).toContain("type a peg's letter. Z undo, X restart,")
  expect(await page.getAttribute('#restart', 'aria-keyshortcuts')).toBe('X')
})

test('keys play after Enter in a field', async () => {
  const { page, fill, status } = await openPlayground('magic-board')
  await fill('12345678', '82754631')
  await page.keyboard.press('Enter')
  await page.keyboard.type('ac')
  expect([await status(), await page.inputValue('#target')]).toEqual(['Solved at par!', '82754631'])
})

test.each(['n', 'h'])('arrows play after %s on the slider', async (key) => {
  const { page, text } = await openPlayground('eight-puzzle')
  await page.press('#difficulty', key)
  for (const arrow of ['ArrowLeft', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(arrow)
  expect(await text('next-par')).toBe('5')
  expect(Number(await text('moves'))).toBeGreaterThan(1)
})
