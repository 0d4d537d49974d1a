// The rows for tables that are never loaded: from a file, and from a web server on this machine.
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo, Socket } from 'node:net'
import { fetchTable, loadTable } from 'shortlex/table'
import { $, fs } from 'zx'
import type { Row, Timing } from './report.ts'
import { CLI, START_RUNS, timeProcess } from './time-process.ts'

const PROGRAMS = '../scripts/bench/programs'
const shortlex = CLI.split(' ')

const TABLES = [
  { title: 'pocket cube', file: 'pocket-cube.packed' },
  { title: 'LRX 12', file: 'lrx-12.table', slow: true },
  { title: 'LRX 13', file: 'lrx-13.table', slow: true },
]

/** LRX 13 takes a minute and 1.5 GiB, so a table that is missing is made only when a row needs it. */
function makeIfMissing(file: string): void {
  if (!fs.existsSync(file)) $.sync`${shortlex} generate ${file.replace('table', 'json')} --output ${file}`
}

function hardestOf(file: string): string {
  return $.sync`${shortlex} info --json --table ${file}`.json<{ hardest: string[] }>().hardest[0]
}

const firstAnswers = (title: string, program: string): Row[] =>
  TABLES.map(({ title: table, file, slow }) => ({
    name: `${title}, ${table}`,
    against: '`node -e 0`',
    target: 1.5,
    targetMib: 50,
    slow,
    time() {
      makeIfMissing(file)
      const line = `${program} ${file} ${hardestOf(file)}`
      const { peakMib } = timeProcess({ line, runs: 1 })
      return { ...timeProcess({ line, baseline: 'node -e 0', runs: START_RUNS }), peakMib }
    },
  }))

const millions = TABLES.map(
  ({ title, file, slow }): Row => ({
    name: `1 million queries, \`openTable\`, ${title}`,
    against: '`loadTable`',
    target: 1.3,
    slow,
    time() {
      makeIfMissing(file)
      $.sync`${shortlex} sample --table ${file} --count 1000000 --seed 0 > states.txt`
      const through = (way: string) => `node ${PROGRAMS}/solve-all.mjs ${way} ${file} < states.txt`
      return timeProcess({ line: through('open'), baseline: through('load'), sameOutput: true })
    },
  }),
)

/** Opens LRX 12 and asks it about its hardest state, and counts what crosses the wire. */
async function overHttp(method: 'solve' | 'hint'): Promise<Timing> {
  const file = fs.readFileSync('lrx-12.table')
  const loaded = loadTable(file)
  const [state] = loaded.table.hardest
  const server = createServer((request, response) => {
    const [start, end] = request.headers.range?.match(/\d+/g)?.map(Number) ?? [0, file.length - 1]
    response.writeHead(206, { 'Content-Range': `bytes ${start}-${end}/${file.length}` })
    response.end(file.subarray(start, end + 1))
  })
  const sockets: Socket[] = []
  server.on('connection', (socket) => sockets.push(socket))
  await once(server.listen(0, '127.0.0.1'), 'listening')

  let [roundTrips, waiting] = [0, 0]
  const counting = (url: string, init: RequestInit) => {
    if (!waiting++) roundTrips++
    return fetch(url, init).finally(() => waiting--)
  }
  const start = performance.now()
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`
  const solver = await fetchTable(url, { fetch: counting })
  const answer = await solver[method](state)
  const seconds = (performance.now() - start) / 1000
  const kib = sockets.reduce((sum, { bytesWritten }) => sum + bytesWritten, 0) / 1024
  server.close()
  server.closeAllConnections()
  if (answer !== loaded[method](state)) throw new Error(`fetchTable: got ${answer}, which is not the answer`)
  return { seconds, kib, roundTrips }
}

export const PAGES: Row[] = [
  ...firstAnswers('`solve --table`', 'shortlex solve --table'),
  ...firstAnswers('`openTable`', `node ${PROGRAMS}/solve-one.mjs`),
  ...millions,
  {
    name: '`fetchTable`, an LRX 12 answer of 66 moves',
    targetKib: 256,
    targetRoundTrips: 66 + 2,
    slow: true,
    time: () => overHttp('solve'),
  },
  { name: '`fetchTable`, an LRX 12 `hint`', targetRoundTrips: 3, slow: true, time: () => overHttp('hint') },
]
