import { pathToFileURL } from 'node:url'
import { hanoiDistance, magicBoard } from 'shortlex'
import { generateTable } from 'shortlex/generator'
import { loadTable } from 'shortlex/table'
import { describe, expect, test } from 'vitest'
import { definitionOf, lrx, ROOT } from '../helpers.ts'
import { launch } from './chromium.ts'

const openPage = await launch()

const TABS = ['magic-board', 'hanoi', 'eight-puzzle', 'twiddle-rows', 'pocket-cube']
const CUBE = 'UUUURRRRFFFFDDDDLLLLBBBB'
const phone = (width = 390, height = 664) => ({ viewport: { width, height }, hasTouch: true, isMobile: true })

/** The page's clock stands still, so an answer plays only as far as a test lets it. */
async function openPlayground(tab, options) {
  const page = await openPage({ reducedMotion: 'reduce', ...options })
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(60_000)
  await page.goto(pathToFileURL(`${ROOT}dist/playground.html`).href)
  const text = (id) => page.textContent(`#${id}`)
  const ui = {
    page,
    text,
    board: () => text('board-words'),
    status: () => text('status'),
    texts: (selector) => page.locator(selector).allTextContents(),
    box: (selector) => page.locator(selector).boundingBox(),
    move: (name) => page.click(`#keys b:text-is(${JSON.stringify(name)})`),
    async choose(other) {
      await page.click(`#${other}`)
      await page.waitForSelector(other === 'own' ? '#workshop' : '#game:not([inert])')
    },
    async fill(start, target) {
      await page.fill('#start', start)
      await page.fill('#target', target)
    },
    async setLevel(start, target) {
      await ui.fill(start, target)
      await page.click('text="Set"')
    },
    async generate(definition) {
      if (definition) {
        await page.fill(
          '#definition',
          typeof definition === 'string' ? definition : JSON.stringify(definition),
        )
      }
      await page.click('#generate')
      await page.waitForSelector('#generate:text-is("Generate")')
    },
    async solve() {
      await page.click('#solve')
      await page.clock.runFor(60_000)
    },
    /** Runs the clock until the board reads otherwise. */
    async nextBeat() {
      for (const before = await ui.board(); (await ui.board()) === before; ) await page.clock.runFor(100)
    },
  }
  await ui.choose(tab)
  return ui
}

/** The labels as they lie on the screen, row by row. */
function seenRows(page) {
  return page.$$eval('#board span', (tiles) => {
    const seen = tiles.map((tile) => ({ label: tile.textContent, ...tile.getBoundingClientRect().toJSON() }))
    const rows = Map.groupBy(
      seen.sort((first, second) => first.y - second.y || first.x - second.x),
      ({ y }) => y,
    )
    return [...rows.values()].map((row) => row.map(({ label }) => label).join(' ')).join('; ')
  })
}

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

describe('a game is kept', () => {
  test('when a finger scrolls from the slider', async () => {
    const { page, board, text, box } = await openPlayground('magic-board', phone())
    await page.keyboard.type('bb')
    const before = await board()
    const { x, y, width, height } = await box('#difficulty')
    await page.setViewportSize({ width: 390, height: Math.ceil(y + height) })
    const session = await page.context().newCDPSession(page)
    const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints })
    const finger = (up) => [{ x: x + 0.9 * width, y: y + height / 2 - up }]
    await touch('touchStart', finger(0))
    for (const up of [30, 60, 90, 120]) await touch('touchMove', finger(up))
    await touch('touchEnd', [])
    await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(0)
    await page.fill('#difficulty', '9')
    expect([await board(), await text('moves'), await text('par')]).toEqual([before, '2', '5'])
    await page.click('#deal')
    expect([await text('moves'), await text('par')]).toEqual(['0', '9'])
  })

  test('when its tab is chosen again, or left for another', async () => {
    const { page, board, text, choose } = await openPlayground('magic-board')
    await page.keyboard.type('bb')
    const game = async () => [await board(), await text('moves'), await page.inputValue('#start')]
    const before = await game()
    for (const tabs of [['magic-board'], ['hanoi', 'own', 'magic-board']]) {
      for (const tab of tabs) await choose(tab)
      expect(await game()).toEqual(before)
    }
  })

  test('when a table that was asked for earlier arrives', async () => {
    const { page, texts, choose, text } = await openPlayground('magic-board')
    await page.evaluate(() => ['pocket-cube', 'hanoi'].map((tab) => document.getElementById(tab).click()))
    // A table that is asked for later, and is as large, arrives later too.
    await page.evaluate((definition) => {
      document.getElementById('definition').value = JSON.stringify(definition)
      document.getElementById('generate').click()
    }, definitionOf('pocket-cube'))
    await expect.poll(() => text('diameter'), { timeout: 60_000 }).toBe('11')
    expect(await texts('#keys b')).toEqual(['A', 'B', 'C'])
    await choose('pocket-cube')
    expect(await texts('#keys b')).toHaveLength(9)
  })
})

describe('Solve', () => {
  test('solves what the fields show, and nothing if they are wrong', async () => {
    const { fill, solve, board, text, status } = await openPlayground('magic-board')
    await fill('12345678', '8275463')
    await solve()
    expect([await text('moves'), await text('target-fault')]).toEqual(['0', expect.stringMatching(/^Use/)])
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
})

describe('levels', () => {
  test.each(['hanoi', 'eight-puzzle'])('New level in %s is another one, even of only two', async (tab) => {
    const { page } = await openPlayground(tab)
    await page.fill('#difficulty', '1')
    for (let round = 0; round < 20; round++) {
      const before = await page.inputValue('#start')
      await page.keyboard.press('n')
      expect(await page.inputValue('#start')).not.toBe(before)
    }
  })

  test('the label of the slider is true after Back, and after a typed level', async () => {
    const { page, setLevel, text } = await openPlayground('magic-board')
    const difficulty = async () => [
      await text('next-par'),
      await page.inputValue('#difficulty'),
      await text('par'),
    ]
    await page.fill('#difficulty', '17')
    await page.click('#deal')
    await page.goto('about:blank')
    await page.goBack()
    await page.waitForSelector('#game:not([inert])')
    expect(new Set(await difficulty()).size).toBe(1)
    await setLevel('12345678', '82754631')
    expect(await difficulty()).toEqual(['2', '2', '2'])
  })

  test.each([
    ['magic-board', '<b>1</b>', '12345678', 'start', 'Use exactly the pieces of 12345678, in any order.'],
    ['hanoi', 'AB', 'AD', 'target', 'Use one letter for each disk: A, B or C.'],
    ['hanoi', 'AB', 'ABC', 'target', 'Use as many disks as the start has, which is 2.'],
    ['hanoi', 'AAAAAAAAA', 'B', 'start', 'Use at most 8 disks.'],
    ['eight-puzzle', '21345678X', '12345678X', 'start', 'No moves lead from this start to the target.'],
    [
      'twiddle-rows',
      '111222333',
      '123123123',
      'target',
      'This puzzle has no answers for that target. Use 111222333.',
    ],
  ])(
    'in %s, %s to %s is explained at the %s until it is edited',
    async (tab, start, target, field, words) => {
      const { page, setLevel, text, board } = await openPlayground(tab)
      const marked = () => page.$$eval('[aria-invalid="true"]', (inputs) => inputs.map(({ id }) => id))
      const before = await board()
      await setLevel(start, target)
      expect([await text(`${field}-fault`), await marked(), await board()]).toEqual([words, [field], before])
      await page.keyboard.press('1')
      expect([await text(`${field}-fault`), await marked()]).toEqual(['', []])
    },
  )

  test.each(['magic-board', 'eight-puzzle', 'pocket-cube'])(
    'the notation of %s shows two forms that work',
    async (tab) => {
      const { setLevel, text, status } = await openPlayground(tab)
      const [, inOrder, byRows] = (await text('notation')).match(/as in (\S+), or row by row: (\S+)\./)
      await setLevel(byRows, inOrder)
      expect(await status()).toBe('Solved at par!')
    },
  )
})

test.each([
  [320, 568],
  [390, 664],
  [667, 375],
])('at %i by %i, every board is seen with its target, and nothing is too wide', async (width, height) => {
  const { page, choose, box } = await openPlayground('hanoi', phone(width, height))
  for (const tab of TABS) {
    await choose(tab)
    expect(await page.evaluate('[scrollY, document.documentElement.scrollWidth]')).toEqual([0, width])
    for (const stage of [await box('#board'), await box('#goal')]) {
      expect(stage.height, tab).toBeGreaterThan(40)
      expect(stage.y + stage.height, tab).toBeLessThan(height)
    }
  }
})

describe('your own definition', () => {
  test('shows its states, diameter and depths, and is then playable', async () => {
    const { page, generate, text, texts, solve, status } = await openPlayground('own')
    expect(await page.isVisible('#game')).toBe(false)
    const { depthCounts } = loadTable(
      await generateTable(JSON.parse(await page.inputValue('#definition'))),
    ).table
    await generate()
    expect([await text('states'), await text('diameter')]).toEqual(['29,160', `${depthCounts.length - 1}`])
    expect(await texts('#depths td')).toEqual(depthCounts.map((count) => count.toLocaleString('en')))
    await solve()
    expect(await status()).toBe('Solved at par!')
  })

  test.each([
    ['no grid', lrx(10), '1 2 3 4 5 6 7 8 9 10'],
    ['twists that do not show', definitionOf('cross'), 'x x x x 5 6 7 8 x x x x'],
    ['words for labels', { solved: 'red red blue', moves: { a: '231' } }, 'red red blue'],
    ['one piece', { solved: ['dial'], twists: 4, moves: { a: '1+1' } }, 'dial'],
    ['one state', { moves: { a: '12' } }, '1 2'],
    [
      'a hole',
      {
        solved: 'ab_',
        blank: '_',
        grid: [
          [1, 2],
          [null, 3],
        ],
        moves: { u: 'up', d: 'down' },
      },
      'a b',
    ],
    ['the form of twsearch', 'Set P 3 1\nSolved\nP\n1 2 3\nEnd\nMove M\nP\n2 3 1\nEnd\n', '1 2 3'],
  ])('may have %s', async (_, definition, solved) => {
    const { page, generate, solve, status } = await openPlayground('own')
    await generate(definition)
    await page.click('#deal')
    await solve()
    expect([await status(), await seenRows(page)]).toEqual(['Solved at par!', solved])
  })

  test('shows twists as turned marks', async () => {
    const { page, generate, setLevel } = await openPlayground('own')
    await generate({ twists: 4, moves: { a: '2+1 1' } })
    await setLevel('2+1 1', '1 2')
    const turns = await page.$$eval('#board span', (tiles) =>
      tiles.map((tile) => `${tile.textContent} ${getComputedStyle(tile, '::before').rotate}`),
    )
    expect(turns).toEqual(['1 0deg', '2 90deg'])
  })

  test('says when a one-way move has put the target out of reach', async () => {
    const { generate, setLevel, move, status, solve, text } = await openPlayground('own')
    await generate({ solved: 'a_b', blank: '_', grid: [[1, 2, 3]], moves: { r: 'right' } })
    await setLevel('_ab', 'a_b')
    await move('r')
    await move('r')
    await solve()
    expect([await status(), await text('left')]).toEqual([expect.stringMatching(/out of reach/), 'no way'])
  })

  test('stays text', async () => {
    const { page, generate, text, texts, solve } = await openPlayground('own', phone(320))
    const name = '<img src=x onerror="alert(1)"></script>'
    const moves = { '<img>': '231', ['__proto__']: '213', ['"'.repeat(200)]: '132' }
    await generate({ name, solved: ['<img>', '&lt', 'constructor'], moves })
    await solve()
    expect([await text('name'), await seenRows(page)]).toEqual([name, '<img> &lt constructor'])
    expect((await texts('#keys b')).sort()).toEqual(Object.keys(moves).sort())
    await generate({ '<img>': 1 })
    expect(await text('definition-fault')).toContain('"<img>"')
    expect(await page.evaluate('[document.images.length, document.documentElement.scrollWidth]')).toEqual([
      0, 320,
    ])
  })

  test.each([
    [lrx(11), /^Too large for a page: got 39,916,800 states/],
    ['{ "moves": ', /^This is not JSON/],
    [{ moves: { A: '113' } }, /^Not a puzzle yet: move "A"/],
  ])('is refused with the reason, and leaves the last one playable: %#', async (definition, reason) => {
    const { page, generate, text, solve, status } = await openPlayground('own')
    await generate()
    await generate(definition)
    expect(await text('definition-fault')).toMatch(reason)
    expect(await page.getAttribute('#definition', 'aria-invalid')).toBe('true')
    await solve()
    expect(await status()).toBe('Solved at par!')
  })

  test('can be stopped', async () => {
    const { page, text } = await openPlayground('own')
    await page.fill('#definition', JSON.stringify(lrx(10)))
    const whileRunning = await page.$eval('#generate', (button) => {
      button.click()
      const label = button.textContent
      button.click()
      return label
    })
    await page.waitForSelector('#generate:text-is("Generate")')
    expect([whileRunning, await text('definition-fault'), await page.isVisible('#facts')]).toEqual([
      'Stop',
      '',
      false,
    ])
  })
})
