// The rows that run in Chromium, each in a fresh page, beside the same program on Node.
import { readFileSync } from 'node:fs'
import { chromium } from 'playwright-core'
import { $, which } from 'zx'
import { times } from './inputs.ts'
import { ONE_OF_EACH } from './puzzles.ts'
import { median, type Row, type Timing } from './report.ts'

type Step = 'generate' | 'solve'

const RUNS = 5

export const IN_CHROMIUM = (['generate', 'solve'] as const).flatMap((step) =>
  ONE_OF_EACH.map(
    (name): Row => ({
      name: `\`${step === 'solve' ? step : 'generateTable'}\`, \`${name}\``,
      against: 'Node',
      target: step === 'generate' ? 2 : undefined,
      time: () => timeStep(step, readFileSync(`../data/puzzles/${name}.json`, 'utf8')),
    }),
  ),
)

async function timeStep(step: Step, definition: string): Promise<Timing> {
  const program = `${readFileSync('time-page.js', 'utf8')}; bench.timeSteps(${definition}).then((times) => times.${step})`
  const browser = await chromium.launch({ executablePath: await which('chromium') })
  const inPages: number[] = []
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage()
    inPages.push(await page.evaluate(program))
    await page.close()
  }
  await browser.close()
  const onNode = times(RUNS, () =>
    Number($.sync({ input: `${program}.then(console.log).then(() => process.exit())` })`node`),
  )
  return { seconds: median(inPages), baseline: median(onNode) }
}
