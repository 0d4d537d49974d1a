// Times every feature beside a baseline. Usage: npm run bench -- [--quick] [--only PATTERN]
// Needs gcc, g++ and GNU time. It works in .bench/, and takes that away again.
import { $, argv, cd, fs, os } from 'zx'
import { CALLS } from './calls.ts'
import { PROCESSES, timeProcess } from './processes.ts'
import { type Result, report, type Timing } from './report.ts'

// With this set, every start of Node reads certificates for 40 ms.
delete process.env.NODE_EXTRA_CA_CERTS

await fs.emptyDir('.bench')
cd('.bench')
try {
  await $`tsx ../scripts/bench/prepare.ts ${argv.quick ? ['--quick'] : []}`
  const wanted = (name: string) => new RegExp(argv.only ?? '').test(name)
  const processes = PROCESSES.filter(({ name, slow }) => wanted(name) && !(slow && argv.quick))
  const calls = Object.entries(CALLS).filter(([name]) => wanted(name))
  console.log(`Node ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0].model}`)
  section(
    'Whole processes',
    processes.map((row) => ({ ...row, ...announce(row.name, () => timeProcess(row)) })),
  )
  section(
    'Library calls',
    calls.map(([name, row]) => ({ name, ...row, ...announce(name, () => timeCall(name)) })),
  )
} finally {
  cd('..')
  await fs.remove('.bench')
}

function section(title: string, results: Result[]): void {
  if (results.length) console.log(`\n### ${title}\n\n${report(results)}`)
}

function announce<Value>(name: string, measure: () => Value): Value {
  if (process.stderr.isTTY) console.error(name)
  return measure()
}

function timeCall(name: string) {
  return $.sync`node time-call.mjs ${name}`.json<Timing>()
}
