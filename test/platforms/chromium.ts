import { chromium } from 'playwright-core'
import { afterAll, expect, onTestFinished } from 'vitest'
import { succeed } from '../helpers.ts'

/** Starts the Chromium on PATH. The function that it returns opens a page on which any error fails the test. */
export async function launch() {
  const executablePath = succeed('sh', ['-c', 'command -v chromium']).trim()
  const browser = await chromium.launch({ executablePath, args: ['--disable-quic'] })
  afterAll(() => browser.close())
  return async (options = {}) => {
    const page = await browser.newPage({ offline: true, ...options })
    const errors = []
    page.on('pageerror', (error) => errors.push(error.message))
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    onTestFinished(async () => {
      await page.close()
      expect(errors).toEqual([])
    })
    return page
  }
}
