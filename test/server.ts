// A static host on loopback, which can misbehave.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { gzipSync } from 'node:zlib'
import { onTestFinished } from 'vitest'

function sendRange(response, file, [start, end], headers = {}, body = file.subarray(start, end + 1)) {
  if (start >= file.length) return response.writeHead(416).end()
  const range = `bytes ${start}-${Math.min(end, file.length - 1)}/${file.length}`
  return response.writeHead(206, { 'Content-Range': range, ...headers }).end(body)
}

const GZIP = { 'Content-Encoding': 'gzip' }

/** Ways to answer a request for a range. */
const MANNERS = {
  ranges: sendRange,
  'no ranges': (response, file) => response.end(file),
  'a compressed file': (response, file) => response.writeHead(200, GZIP).end(gzipSync(file, { level: 1 })),
  'ranges of the compressed file': (response, file, range) =>
    sendRange(response, gzipSync(file, { level: 1 }), range, GZIP),
  'short replies': (response, file, range) =>
    sendRange(response, file, range, {}, file.subarray(range[0], range[1] + 1).subarray(0, 3)),
  404: (response) => response.writeHead(404).end('Not found'),
  'no reply': (response) => response.destroy(),
  'half a reply'(response, file, [start, end]) {
    response.writeHead(206, { 'Content-Length': end + 1 - start })
    response.write(file.subarray(start, start + 2), () => response.destroy())
  },
}

/** These also meet a request for the whole file. */
const OUTAGES = ['404', 'no reply', 'half a reply']

/** Serves `host.file` at `host.url` until the test ends, and `others` by their names. Change `host` at will. */
export async function serve(file, manner = 'ranges', others = {}) {
  const host = { file, manner, url: '', requests: 0, wholeRequests: 0, bytes: 0 }
  const server = createServer((request, response) => {
    const name = request.url.slice(1)
    if (name in others) {
      return response
        .writeHead(200, { 'Content-Type': name.endsWith('.js') ? 'text/javascript' : 'text/html' })
        .end(others[name])
    }
    response.setHeader('Access-Control-Allow-Origin', '*')
    host.requests++
    const range = /^bytes=(\d+)-(\d+)$/
      .exec(request.headers.range ?? '')
      ?.slice(1)
      .map(Number)
    if (!range) host.wholeRequests++
    host.bytes += range ? range[1] + 1 - range[0] : host.file.length
    if (!range && !OUTAGES.includes(host.manner)) return response.end(host.file)
    return MANNERS[host.manner](response, host.file, range ?? [0, host.file.length - 1])
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close()
    server.closeAllConnections()
  })
  host.url = `http://127.0.0.1:${server.address().port}/puzzle.table`
  return host
}
