import { describe, expect, test } from 'vitest'
import { definitionOf, lrx } from '../helpers.ts'
import { openPlayground, phone } from './playground.ts'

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

  test('by a reload, on every tab and with its undo', async () => {
    const { page, board, text, choose, generate, reload } = await openPlayground('own')
    const game = async () => [
      await board(),
      await text('moves'),
      await text('goal-words'),
      await text('next-par'),
    ]
    await generate(lrx(5))
    await page.fill('#definition', '{ "half": ')
    const games = []
    for (const [tab, keys] of [
      ['own', 'lx'],
      ['pocket-cube', 'ru2'],
      ['hanoi', 'abbcca'],
    ]) {
      await choose(tab)
      await page.fill('#difficulty', '3')
      const start = await board()
      await page.keyboard.type(keys)
      games.unshift([tab, await game(), start])
    }
    await reload()
    expect(await page.getAttribute('#hanoi', 'aria-pressed')).toBe('true')
    for (const [tab, before, start] of games) {
      await choose(tab)
      await page.waitForSelector('#game:not([inert])')
      expect(await game(), tab).toEqual(before)
      await page.keyboard.type('zzz')
      expect(await board(), tab).toBe(start)
    }
    expect(await page.inputValue('#definition')).toBe('{ "half": ')
  })

  test.each([
    [
      'denied',
      () =>
        Object.defineProperty(window, 'sessionStorage', {
          get: () => {
            throw new DOMException('denied', 'SecurityError')
          },
        }),
    ],
    [
      'of another puzzle',
      () =>
        sessionStorage.setItem('shortlex playground magic-board', '{"level":{"start":"21","target":"12"}}'),
    ],
  ])('or dealt anew, if the storage is %s', async (_, spoil) => {
    const { page, reload, solve, status } = await openPlayground('magic-board')
    await page.addInitScript(spoil)
    await reload()
    await solve()
    expect(await status()).toBe('Solved at par!')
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
    ['magic-board', '<b>1</b>', '12345678', 'start', expect.stringMatching(/^Got piece "<" in "<b>1<.b>"/)],
    ['magic-board', '12345678', '12345677', 'target', expect.stringMatching(/^Got piece 7 twice/)],
    [
      'magic-board',
      '1234 8765',
      '12345678',
      'start',
      expect.stringContaining('(put / between rows, or drop the spaces)'),
    ],
    ['eight-puzzle', '123/456/7x8', '12345678X', 'start', expect.stringContaining('Got piece "x" (write X)')],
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
