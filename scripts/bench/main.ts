// Usage: npm run bench -- [--quick] [--only PATTERN]. See docs/benchmarks.md for what it needs.
// It works in .bench/, and takes that away again.
import { $, argv, cd, fs, os } from 'zx'
import { IN_CHROMIUM } from './browser.ts'
import { CALLS } from './calls.ts'
import { FIRMWARE } from './firmware.ts'
import { LEVELS } from './levels.ts'
import { NEAR_LARGE } from './near-large.ts'
import { NEAR_SMALL } from './near-small.ts'
import { PAGES } from './pages.ts'
import { BATCHES, BESIDE_TWSEARCH, OTHER_TABLES, PROOFS, STARTS } from './processes.ts'
import { ONE_OF_EACH } from './puzzles.ts'
import { type Row, report, type Timing } from './report.ts'
import { RULES_AND_GOALS } from './rules.ts'

const TOPICS: Record<string, Row[]> = {
  'Generating, beside twsearch': BESIDE_TWSEARCH,
  'Generating other tables': OTHER_TABLES,
  'Proving and exporting': PROOFS,
  'Start and first answer': STARTS,
  'One call, warm': [
    ...Object.entries(CALLS).map(([name, row]) => ({
      name,
      ...row,
      time: () => $.sync`node time-call.mjs ${name}`.json<Timing>(),
    })),
    ...ONE_OF_EACH.map((name) => ({
      name: `\`solve\`, \`${name}\`, exported C`,
      time: () => ({ seconds: Number($.sync`./${name}-header`) }),
    })),
  ],
  'Batches through the command': BATCHES,
  'Drawing levels': LEVELS,
  'On a simulated ATmega328P at 16 MHz': FIRMWARE,
  'The near layout, in 16 KiB': NEAR_SMALL,
  'In Chromium': IN_CHROMIUM,
  'Tables that are never loaded': PAGES,
  // Last, because they run in this process, which is slower to start others once it has grown.
  'Rules and goals': RULES_AND_GOALS,
  'The near layout, beside twsearch': NEAR_LARGE,
}

// With this set, every start of Node reads certificates for 40 ms.
delete process.env.NODE_EXTRA_CA_CERTS

await fs.emptyDir('.bench')
cd('.bench')
try {
  await $`tsx ../scripts/bench/prepare.ts ${argv.quick ? ['--quick'] : []}`
  console.log(`Node ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0].model}`)
  for (const [topic, rows] of Object.entries(TOPICS)) {
    const results = []
    for (const row of rows) {
      if ((row.slow && argv.quick) || !new RegExp(argv.only ?? '').test(`${topic}: ${row.name}`)) continue
      if (process.stderr.isTTY) console.error(row.name)
      results.push({ ...row, ...(await row.time()) })
    }
    if (results.length) console.log(`\n## ${topic}\n\n${report(results)}`)
  }
} finally {
  cd('..')
  await fs.remove('.bench')
}
