import { existsSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { runExamples } from './examples.ts'
import { ROOT, read, scratchFolder } from './helpers.ts'

const MANUAL = readdirSync(`${ROOT}docs`).filter((name) => name.endsWith('.md'))

const anchorsOf = (page) =>
  Array.from(`${read(page)}`.matchAll(/^#+ (.+)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

describe.each(['README.md', ...MANUAL.map((name) => `docs/${name}`)])('%s', (page) => {
  const text = `${read(page)}`
  const folder = scratchFolder()

  if (/^```(js|console)$/m.test(text)) {
    test('has examples that do what it says', () => expect(runExamples(page, folder)).toBeGreaterThan(0))
  }

  test('links only to files that exist', () => {
    const links = Array.from(text.matchAll(/\]\((?!https:)([^)#]+)/g), ([, link]) => link)
    expect(links.filter((link) => !existsSync(join(ROOT, dirname(page), link)))).toEqual([])
  })

  test('links only to headings that exist', () => {
    const links = Array.from(text.matchAll(/\]\((?!https:)([^)#]*)#([^)]+)/g))
    const lost = links.filter(
      ([, file, anchor]) => !anchorsOf(file ? join(dirname(page), file) : page).includes(anchor),
    )
    expect(lost.map(([link]) => link)).toEqual([])
  })
})
