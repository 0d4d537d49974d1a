import { hanoiDistance, magicBoard } from 'shortlex'
import { generateTable } from 'shortlex/generator'
import { loadTable } from 'shortlex/table'
import { describe, expect, test } from 'vitest'
import { definitionOf } from '../helpers.ts'
import { CUBE, openPlayground, phone, seenRows, TABS } from './playground.ts'

describe('playing', () => {
  test('the Magic Board, by mouse and keyboard, with hints and undo', async () => {
    const { page, setLevel, board, status, text, move } = await openPlayground('magic-board')
    await setLevel('1234/8765', '82754631')
    expect([await text('par'), await text('goal-words')]).toEqual(['2', '8 2 7 5; 1 3 6 4'])
    await move('B')
    expect([await board(), await seenRows(page)]).toEqual(['4 1 2 3; 5 8 7 6', '4 1 2 3; 5 8 7 6'])
    await page.keyboard.type('zh')
    expect([await status(), await page.textContent('.hinted b')]).toEqual(['Try A.', 'A'])
    await page.keyboard.type('ac')
    expect(await status()).toBe('Solved at par!')
    await page.keyboard.type('xaaac')
    expect(await status()).toBe('Solved, 2 over par.')
  })

  test('Hanoi, by touch, within the rules', async () => {
    const { page, setLevel, board, status, box } = await openPlayground('hanoi', phone())
    await setLevel('aa', 'bb')
    const { width } = await box('#board')
    const tap = async (pegs) => {
      for (const peg of pegs)
        await page.tap('#board', { position: { x: (width * ('ABC'.indexOf(peg) + 0.5)) / 3, y: 60 } })
    }
    await tap('B')
    expect(await status()).toBe('Peg B is empty.')
    await tap('ACAC')
    expect([await board(), await status()]).toEqual([
      'A: 2; B: empty; C: 1',
      'A disk cannot lie on a smaller one.',
    ])
    await tap('ABCB')
    expect(await status()).toBe('Solved at par!')
  })

  test('the 8-puzzle, by tapping tiles and by arrow keys', async () => {
    const { page, setLevel, board, status } = await openPlayground('eight-puzzle', phone())
    await setLevel('123/X46/758', '12345678X')
    await page.tap('#board :text-is("8")')
    expect([await board(), await status()]).toEqual([
      '1 2 3; gap 4 6; 7 5 8',
      'Only a tile beside the gap can slide.',
    ])
    await page.keyboard.press('ArrowLeft')
    expect(await status()).toBe('The gap cannot go that way.')
    await page.tap('#board :text-is("4")')
    await page.tap('#board :text-is("5")')
    expect(await seenRows(page)).toBe('1 2 3; 4 5 6; 7 8')
    await page.press('#difficulty', 'ArrowRight')
    expect(await board()).toBe('1 2 3; 4 5 6; 7 gap 8')
    await page.press('#hint', 'ArrowRight')
    expect(await status()).toBe('Solved at par!')
  })

  test('Twiddle, in which a move carries its own four tiles, though others look alike', async () => {
    const { page, setLevel, board } = await openPlayground('twiddle-rows')
    await setLevel('111222333', '111222333')
    const places = () => page.$$eval('#board span', (tiles) => tiles.map((tile) => tile.style.cssText))
    const before = await places()
    await page.keyboard.press('Shift+A')
    expect([await board(), await seenRows(page)]).toEqual(['2 1 1; 2 1 2; 3 3 3', '2 1 1; 2 1 2; 3 3 3'])
    expect((await places()).flatMap((place, tile) => (place === before[tile] ? [] : tile))).toEqual([
      0, 1, 3, 4,
    ])
    await page.keyboard.press('a')
    expect(await places()).toEqual(before)
  })

  test('the pocket cube, as a net in the colours of a cube', async () => {
    const { page, setLevel, status } = await openPlayground('pocket-cube')
    await setLevel(CUBE, CUBE)
    await page.keyboard.press('r')
    expect(await seenRows(page)).toBe('U F; U F; L L F D R R U B; L L F D R R U B; D B; D B')
    const up = page.locator('#board :text-is("U")').first()
    expect(await up.evaluate((tile) => getComputedStyle(tile).backgroundColor)).toBe('rgb(255, 255, 255)')
    await page.keyboard.press('Shift+R')
    expect(await status()).toBe('Solved, 2 over par.')
  })

  test.each(TABS)('the hardest level of %s has that par, and its answer plays to the end', async (tab) => {
    const { page, text, status, board, solve } = await openPlayground(tab)
    const hardest = {
      'magic-board': 22,
      hanoi: 63,
      'eight-puzzle': 31,
      'twiddle-rows': 7,
      'pocket-cube': 11,
    }[tab]
    const distance =
      tab === 'hanoi' ? hanoiDistance : loadTable(await generateTable(definitionOf(tab))).distance
    await page.press('#difficulty', 'End')
    await page.click('#deal')
    expect(Number(distance(await page.inputValue('#start'), await page.inputValue('#target')))).toBe(hardest)
    await solve()
    expect([await status(), await text('moves'), await text('solve')]).toEqual([
      'Solved at par!',
      `${hardest}`,
      'Solve',
    ])
    expect(await board()).toBe(await text('goal-words'))
  })

  test.each([
    ['magic-board', /as few moves as you can\. Tap a move, or press its letter/],
    ['hanoi', /Pick a peg to lift its top disk, then/],
  ])('the rules of %s say what to do', async (tab, rules) => {
    expect(await (await openPlayground(tab)).status()).toMatch(rules)
  })

  test('a win and a refused move stand out from the rules', async () => {
    const { page, setLevel } = await openPlayground('hanoi')
    await setLevel('A', 'B')
    const backgrounds = new Set()
    for (const keys of ['', 'c', 'ab']) {
      await page.keyboard.type(keys)
      backgrounds.add(await page.$eval('#status', (status) => getComputedStyle(status).backgroundColor))
    }
    expect(backgrounds.size).toBe(3)
  })

  test('a screen reader finds the target, the board and the moves by name', async () => {
    const { page, setLevel } = await openPlayground('eight-puzzle')
    await setLevel('1234567X8', '12345678X')
    const heard = await page.getByRole('region', { name: 'The game' }).ariaSnapshot()
    expect(heard).toMatch(
      /heading "Target".*\n.*1 2 3; 4 5 6; 7 8 gap\n.*heading "Board".*\n.*1 2 3; 4 5 6; 7 gap 8\n/,
    )
    expect(heard).toContain('button "r gap right"')
  })
})

describe('Solve', () => {
  test('solves what the fields show, and nothing if they are wrong', async () => {
    const { fill, solve, board, text, status } = await openPlayground('magic-board')
    await fill('12345678', '8275463')
    await solve()
    expect([await text('moves'), await text('target-fault')]).toEqual([
      '0',
      expect.stringMatching(/^Got 7 of 8 pieces/),
    ])
    await fill('12345678', '82754631')
    await solve()
    expect([await board(), await text('moves'), await status()]).toEqual([
      '8 2 7 5; 1 3 6 4',
      '2',
      'Solved at par!',
    ])
  })

  test('names the moves, and marks each as it is made', async () => {
    const { page, setLevel, texts, nextBeat } = await openPlayground('magic-board')
    await setLevel('12345678', '42736815')
    await page.click('#solve')
    expect(await texts('#answer li')).toEqual(magicBoard.path('12345678', '42736815'))
    for (const step of [1, 2, 3, 4]) {
      await nextBeat()
      expect(await page.locator(`#answer :nth-child(${step})`).getAttribute('aria-current')).toBe('step')
      expect(await texts('[aria-current]')).toHaveLength(1)
    }
    await page.keyboard.press('z')
    expect(await texts('#answer li')).toEqual([])
  })

  test.each([[[]], [['#restart']]])(
    'solves the kept game once a state has been refused: %j',
    async (clicks) => {
      const { page, setLevel, solve, text, status } = await openPlayground('magic-board')
      await setLevel('12345678', '82754631')
      await setLevel('123', '82754631')
      for (const button of clicks) await page.click(button)
      await solve()
      expect([await status(), await text('start-fault'), await page.inputValue('#start')]).toEqual([
        'Solved at par!',
        '',
        '12345678',
      ])
    },
  )

  test.each(['12345678 ', '1234/8765'])(
    'keeps the moves if the start is only respelt as "%s"',
    async (start) => {
      const { page, setLevel, solve, status } = await openPlayground('magic-board')
      await setLevel('12345678', '82754631')
      await page.keyboard.type('aaa')
      await page.fill('#start', start)
      await solve()
      expect(await status()).toBe('Solved, 2 over par.')
    },
  )

  test.each(['to its end', 'until it is stopped'])(
    'after a win leaves the score alone, watched %s',
    async (how) => {
      const { page, setLevel, status, text, board, nextBeat } = await openPlayground('magic-board')
      await setLevel('12345678', '82754631')
      await page.keyboard.type('bbbbacs')
      const score = async () => [await status(), await text('moves')]
      expect(await board()).toBe('1 2 3 4; 8 7 6 5')
      await nextBeat()
      expect(await score()).toEqual(['Solved, 4 over par.', '6'])
      if (how !== 'to its end') await page.click('#solve')
      await page.clock.runFor(60_000)
      expect([await score(), await board()]).toEqual([['Solved, 4 over par.', '6'], '8 2 7 5; 1 3 6 4'])
      await page.keyboard.type('zz')
      expect([await text('moves'), await board()]).toEqual(['4', '1 2 3 4; 8 7 6 5'])
    },
  )

  test.each([[{}], [phone()]])(
    'shows all of a long answer, and leaves its button in place: %#',
    async (screen) => {
      const { page, setLevel, box } = await openPlayground('hanoi', screen)
      await setLevel('AAAAA', 'CCCCC')
      const button = await box('#solve')
      await page.click('#solve')
      expect(await box('#solve')).toEqual(button)
      expect(await page.locator('#answer li').count()).toBe(31)
      const [card, last] = [await box('#table'), await box('#answer li:last-child')]
      expect(last.x + last.width).toBeLessThan(card.x + card.width)
      expect(last.y + last.height).toBeLessThan(card.y + card.height)
    },
  )
})

describe('in Hanoi', () => {
  const START = 'A: 2 1; B: empty; C: empty'

  test.each(['#solve', '#hint', '#undo', '#magic-board'])(
    '%s puts back the disk that the answer holds',
    async (button) => {
      const { page, setLevel, board, text, nextBeat, choose, move, texts } = await openPlayground('hanoi')
      await setLevel('AA', 'BB')
      await page.click('#solve')
      await nextBeat()
      expect(await board()).toBe('A: 2 1 lifted; B: empty; C: empty')
      await page.click(button)
      await choose('hanoi')
      await page.clock.runFor(60_000)
      expect([await board(), await texts('[aria-current]')]).toEqual([START, []])
      await move('C')
      expect([await board(), await text('moves')]).toEqual([START, '0'])
    },
  )

  test.each(['z', 'Escape', 'a'])('%s puts a lifted disk down, and undoes nothing', async (key) => {
    const { page, setLevel, board, text } = await openPlayground('hanoi')
    await setLevel('AA', 'BB')
    await page.keyboard.type('aca')
    expect(await board()).toBe('A: 2 lifted; B: empty; C: 1')
    await page.keyboard.press(key)
    expect([await board(), await text('moves')]).toEqual(['A: 2; B: empty; C: 1', '1'])
    await page.click('#undo')
    expect(await board()).toBe(START)
  })

  test.each([
    ['A', 'C'],
    ['C', 'B'],
  ])('a hint from %s to %s points, and stays until the move is made', async (from, to) => {
    const { page, setLevel, status, texts, move, box } = await openPlayground('hanoi')
    await setLevel(from, to)
    await page.click('#hint')
    expect(await texts('.hinted b')).toEqual([from])
    await move(from)
    expect([await status(), await texts('.hinted b')]).toEqual([`Try ${from}, then ${to}.`, [to]])
    const [stage, arrow] = [await box('#board'), await box('#arrow')]
    const pegAt = (x) => 'ABC'[Math.floor((3 * (x - stage.x)) / stage.width)]
    const ends = [pegAt(arrow.x), pegAt(arrow.x + arrow.width)]
    const isMirrored = await page.$eval('#arrow', (arc) => getComputedStyle(arc).scale.startsWith('-'))
    expect(isMirrored ? ends.reverse() : ends).toEqual([from, to])
    await move(to)
    expect([await texts('.hinted'), await page.isVisible('#arrow')]).toEqual([[], false])
  })

  test('a hint goes when another disk is lifted', async () => {
    const { page, setLevel, status, texts } = await openPlayground('hanoi')
    await setLevel('AB', 'CB')
    await page.keyboard.type('hb')
    expect([await texts('.hinted'), await page.isVisible('#arrow'), await status()]).toEqual([
      [],
      false,
      'Now pick the peg to put it on.',
    ])
  })
})
