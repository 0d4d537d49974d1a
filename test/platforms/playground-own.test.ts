import { generateTable } from 'shortlex/generator'
import { loadTable } from 'shortlex/table'
import { describe, expect, test } from 'vitest'
import { definitionOf, lrx, scratchFolder, shortlex } from '../helpers.ts'
import { openPlayground, phone, seenRows } from './playground.ts'

const folder = scratchFolder()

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

  test('with goals has no target field, and is solved at the nearest', async () => {
    const { page, generate, text, status, board, solve, reload, choose } = await openPlayground('own')
    await generate({ moves: { L: '23451' }, goals: ['34512'] })
    expect([await page.isVisible('#target'), await text('goal-name')]).toEqual([false, 'Nearest target'])
    await page.fill('#start', '23451')
    await page.keyboard.press('Enter')
    expect([await text('par'), await text('goal-words')]).toEqual(['1', '3 4 5 1 2'])
    await page.keyboard.type('l')
    expect(await status()).toBe('Solved at par!')
    await page.keyboard.type('l')
    await reload()
    expect([await text('left'), await text('goal-words')]).toEqual(['2', '1 2 3 4 5'])
    await solve()
    expect([await status(), await board()]).toEqual(['Solved, 3 over par.', '1 2 3 4 5'])
    await choose('magic-board')
    expect([await page.isVisible('#target'), await text('goal-name')]).toEqual([true, 'Target'])
  })

  test('with the moves of a knight is played by taps and names, and claims no arrows', async () => {
    const { page, generate, setLevel, status, texts } = await openPlayground('own')
    const moves = { a: [6, 9, 8, 3, 0, 7, 2, 1, 4], b: [8, 7, 4, 9, 0, 1, 6, 3, 2] }
    await generate({
      solved: '_abcdefgh',
      blank: '_',
      grid: [
        [1, 2, 3],
        [4, 5, 6],
        [7, 8, 9],
      ],
      moves,
    })
    await setLevel('_abcdefgh', '_abcdefgh')
    await page.click('#board :text-is("a")')
    expect(await status()).toBe('Only a tile within reach of the gap can slide.')
    await page.click('#board :text-is("e")')
    await page.keyboard.type('a')
    expect(await seenRows(page)).toBe('e a b; c d f; g h')
    expect([await texts('#keys small'), await texts('footer')]).toEqual([
      [],
      [expect.not.stringContaining('arrows')],
    ])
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
    ['{ "moves": ', /^Not a puzzle yet: line 1: broken JSON/],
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

  test.each([
    ['nothing', ' \n', 'generate'],
    ['a key twice', '{ "moves": {\n"A": "21",\n"A": "12" } }', 'generate'],
    ['a trailing comma', '{ "moves": { "A": "21", } }', 'generate'],
    ['a faulty .tws file', 'Name Three\nSet P three 1\n', 'import'],
  ])('that has %s gets the message of the command', async (_, definition, command) => {
    const { generate, text } = await openPlayground('own')
    await generate(definition)
    const path = folder.write('puzzle', definition)
    const { stderr } = shortlex([command, path, '--output', folder.path('output')])
    expect(await text('definition-fault')).toBe(
      stderr.trim().replace(`shortlex: ${path}`, 'Not a puzzle yet'),
    )
  })

  test.each(['{ "moves": { "M": "231" } }', 'Set P 3 1\nSolved\nP\n1 2 3\nEnd\nMove M\nP\n2 3 1\nEnd\n'])(
    'may begin with a byte-order mark: %#',
    async (definition) => {
      const { generate, text } = await openPlayground('own')
      await generate(`\uFEFF${definition}`)
      expect([await text('definition-fault'), await text('states')]).toEqual(['', '3'])
    },
  )

  test.each(['its button', 'Escape'])('is stopped by %s, and says so', async (way) => {
    const { page, text, generate } = await openPlayground('own')
    await generate(lrx(6))
    await generate('{')
    await page.fill('#definition', JSON.stringify(lrx(10)))
    // Inside the page, so that the search cannot end before the test has its turn.
    const [label, shift] = await page.$eval(
      '#generate',
      async (button, way) => {
        const { top } = button.getBoundingClientRect()
        const progress = document.getElementById('progress')
        const counted = new Promise((resolve) =>
          new MutationObserver(resolve).observe(progress, { childList: true }),
        )
        button.click()
        await counted
        const seen = [button.textContent, button.getBoundingClientRect().top - top]
        if (way === 'Escape')
          document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: way, bubbles: true }))
        else button.click()
        return seen
      },
      way,
    )
    await page.waitForSelector('#generate:text-is("Generate")')
    expect([label, shift]).toEqual(['Stop', 0])
    expect([await text('progress'), await text('definition-fault'), await text('states')]).toEqual([
      'Stopped.',
      '',
      '720',
    ])
  })
})
