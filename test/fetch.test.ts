// `fetchTable` on a real server, beside a solver that has loaded the same file.
import { setImmediate, setTimeout } from 'node:timers/promises'
import * as board from 'shortlex'
import { verifyTable } from 'shortlex/generator'
import { bestMoves, check, fetchTable, info, sample, scramble, solutions } from 'shortlex/table'
import { describe, expect, test } from 'vitest'
import { failure, firstOf, read } from './helpers.ts'
import { flipped, LARGE, largeTable, otherCube, outcomeOf } from './large-tables.ts'
import { serve } from './server.ts'

const cube = await largeTable('group, packed')
const [STATE] = cube.states
const ANSWER = cube.loaded.solve(STATE)

const outcomes = (solver, states) => Promise.all(states.map((state) => outcomeOf(() => solver.solve(state))))

/** A `fetch` with no network, which answers all the requests that wait for it together, as one round trip. */
function inRoundTrips(file) {
  const traffic = { roundTrips: 0, bytes: 0, requests: 0, mostAtOnce: 0, options: { fetch } }
  let trip: Promise<void> | undefined
  let waiting = 0
  async function fetch(_, { headers }) {
    traffic.requests++
    traffic.mostAtOnce = Math.max(traffic.mostAtOnce, ++waiting)
    trip ??= setImmediate().then(() => {
      traffic.roundTrips++
      trip = undefined
    })
    await trip
    waiting--
    const [start, end] = headers?.Range.match(/\d+/g).map(Number) ?? [0, file.length]
    const { buffer } = new Uint8Array(file.subarray(start, end + 1))
    traffic.bytes += buffer.byteLength
    return { status: headers ? 206 : 200, headers: new Headers(), arrayBuffer: async () => buffer }
  }
  return traffic
}

describe.each(LARGE)('a table with pages (%s)', (name) => {
  test('answers as if it were loaded', async () => {
    const { file, loaded, states } = await largeTable(name)
    const [state, other] = states
    const queries = [
      ...['solve', 'path', 'distance', 'hint'].map((method, at) => (solver) => solver[method](states[at])),
      (solver) => solver.solve(state, other),
      (solver) => solver.apply(state, loaded.path(state).slice(0, 2)),
      (solver) => solver.solve('no state'),
      (solver) => bestMoves(solver, other),
      (solver) => check(solver, state, undefined, loaded.solve(state)),
      (solver) => check(solver, state, undefined, ''),
      (solver) => scramble(solver, state),
      (solver) => sample(solver, { count: 3, seed: 1 }),
      (solver) => sample(solver, { depth: 3, count: 2, seed: 1 }),
      (solver) => sample(solver, { depth: -1 }),
    ]
    const solver = await fetchTable((await serve(file)).url)
    for (const query of queries)
      expect(await outcomeOf(() => query(solver))).toEqual(await outcomeOf(() => query(loaded)))
    expect(info(solver)).toEqual(info(loaded))
    const { codes, deep, ...header } = loaded.table
    expect([solver.table, solver.solved]).toEqual([header, loaded.solved])
  })

  test('lists the same solutions', async () => {
    const { file, loaded, states } = await largeTable(name)
    const solver = await fetchTable('table', inRoundTrips(file).options)
    for (const state of [...states.slice(0, 3), loaded.solved]) {
      const listed = []
      for await (const answer of solutions(solver, state)) if (listed.push(answer) === 20) break
      expect(listed).toEqual(firstOf(solutions(loaded, state), 20))
    }
  })
})

test.each(['group, packed', 'cantor, packed', 'cantor, depths', 'sliding, linked'])(
  'an answer from %s takes a round trip a move and two more, and a hint three',
  async (name) => {
    const { file, loaded, states } = await largeTable(name)
    for (const state of [...states.slice(0, 10), loaded.table.hardest[0]]) {
      const [solving, hinting] = [inRoundTrips(file), inRoundTrips(file)]
      expect(await (await fetchTable('table', solving.options)).solve(state)).toBe(loaded.solve(state))
      expect(solving.roundTrips).toBeLessThanOrEqual(loaded.distance(state) + 2)
      expect(solving.bytes).toBeLessThan(256 * 1024)
      expect(await (await fetchTable('table', hinting.options)).hint(state)).toBe(loaded.hint(state))
      expect(hinting.roundTrips).toBeLessThanOrEqual(3)
    }
  },
)

test('a step that fails leaves no request behind for the next query to share', async () => {
  const { file, loaded, states } = await largeTable('cantor, depths')
  const { options } = inRoundTrips(file)
  // The head and the state's own page come. Those of its neighbours fail, one after another.
  let [requests, isDown] = [0, true]
  async function fetch(url, init) {
    if (++requests <= 3 || !isDown) return options.fetch(url, init)
    await setTimeout(10 * requests)
    throw new Error('down')
  }
  const solver = await fetchTable('table', { fetch })
  await expect(solver.hint(states[0])).rejects.toEqual(failure('BAD_TABLE', /down/))
  isDown = false
  expect(await solver.solve(states[0])).toBe(loaded.solve(states[0]))
})

test('many queries at once are right, and fetch no page twice', async () => {
  const host = await serve(cube.file)
  const solver = await fetchTable(host.url)
  const states = [...cube.states, ...cube.states]
  expect(await outcomes(solver, states)).toEqual(await outcomes(cube.loaded, states))
  const { requests } = host
  expect(await outcomes(solver, states)).toEqual(await outcomes(cube.loaded, states))
  expect([host.requests, host.wholeRequests]).toEqual([requests, 0])
  expect(requests).toBeLessThan(2 * 200 * 8)
})

test('remembered pages and open requests are bounded, however many queries wait', async () => {
  const { file, loaded, states } = await largeTable('cantor, packed')
  const traffic = inRoundTrips(file)
  const solver = await fetchTable('table', traffic.options)
  await solver.solve(states[0])
  const many = sample(loaded, { count: 1000, seed: 0 })
  expect(await outcomes(solver, many)).toEqual(await outcomes(loaded, many))
  expect(traffic.mostAtOnce).toBe(64)
  const { requests } = traffic
  await solver.solve(states[0])
  expect(traffic.requests).toBeGreaterThan(requests)
})

test('a sample without a seed lies at its depth', async () => {
  const traffic = inRoundTrips(cube.file)
  const states = await sample(await fetchTable('table', traffic.options), { depth: 9, count: 3 })
  expect(states.map((state) => cube.loaded.distance(state))).toEqual([9, 9, 9])
  expect(traffic.bytes).toBeLessThan(cube.file.length / 4)
})

test.each(['cantor, packed', 'cantor, depths', 'arrangement, linked'])(
  'a sample from %s makes its guesses side by side, and draws what a loaded table does at any depth',
  async (name) => {
    const { file, loaded } = await largeTable(name)
    const diameter = loaded.table.depthCounts.length - 1
    for (const share of [0.1, 0.3, 0.5, 0.6, 0.7, 0.8]) {
      const traffic = inRoundTrips(file)
      const options = { depth: Math.floor(share * diameter), count: 3, seed: name }
      expect(await sample(await fetchTable('table', traffic.options), options)).toEqual(
        sample(loaded, options),
      )
      expect(traffic.roundTrips).toBeLessThan(300)
    }
  },
)

test('the hardest levels come from the list of them, which no other query fetches', async () => {
  const { file, loaded, states } = await largeTable('cantor, packed')
  const traffic = inRoundTrips(flipped(file, file.lastIndexOf(loaded.table.deep)))
  const damaged = await fetchTable('table', traffic.options)
  const options = { depth: 53, count: 3, seed: 1 }
  expect(await damaged.solve(states[0])).toBe(loaded.solve(states[0]))
  await expect(sample(damaged, options)).rejects.toEqual(failure('BAD_TABLE', /damaged/))
  const whole = inRoundTrips(file)
  expect(await sample(await fetchTable('table', whole.options), options)).toEqual(sample(loaded, options))
  expect(whole.bytes).toBeLessThan(file.length / 20)
})

test('a sample that needs much of the table fetches all of it, once', async () => {
  const host = await serve(cube.file)
  const solver = await fetchTable(host.url)
  const options = { depth: 6, count: 50, seed: 1 }
  expect(await Promise.all([sample(solver, options), sample(solver, options)])).toEqual(
    Array(2).fill(sample(cube.loaded, options)),
  )
  const { requests } = host
  expect(await solver.solve(STATE)).toBe(ANSWER)
  expect([host.requests, host.wholeRequests]).toEqual([requests, 1])
})

test('an array that changes while its query waits does not change the answer', async () => {
  const { file, loaded, states } = await largeTable('cantor, packed')
  const solver = await fetchTable('table', inRoundTrips(file).options)
  const state = states[0].split(',')
  const queries = Promise.all([solver.solve(state), bestMoves(solver, state)])
  state.reverse()
  expect(await queries).toEqual([loaded.solve(states[0]), bestMoves(loaded, states[0])])
})

describe.each(['no ranges', 'a compressed file', 'ranges of the compressed file'])(
  'a host that sends %s',
  (manner) => {
    test('is asked for the file once', async () => {
      const host = await serve(cube.file, manner)
      expect(await outcomes(await fetchTable(host.url), cube.states)).toEqual(
        await outcomes(cube.loaded, cube.states),
      )
      expect(host.requests).toBe(manner.startsWith('ranges') ? 2 : 1)
    })

    test('may begin to do so later', async () => {
      const host = await serve(cube.file)
      const solver = await fetchTable(host.url)
      host.manner = manner
      const states = cube.states.slice(0, 3)
      expect(await outcomes(solver, states)).toEqual(await outcomes(cube.loaded, states))
      expect(host.wholeRequests).toBe(1)
    })

    test('has every byte checked', async () => {
      const host = await serve(flipped(cube.file, 500_000), manner)
      await expect(fetchTable(host.url)).rejects.toEqual(failure('BAD_TABLE', /damaged/))
    })
  },
)

test.each([
  ['short replies', /cut short/],
  ['404', /cannot fetch http:\S+puzzle.table: got HTTP status 404/],
  ['no reply', /cannot fetch .*closed/],
  ['half a reply', /cannot fetch .*(terminated|closed)/],
])('%s: the failure names its cause, and the next query succeeds', async (manner, cause) => {
  const host = await serve(cube.file, manner)
  await expect(fetchTable(`${host.url}?token=secret`)).rejects.toEqual(failure('BAD_TABLE', cause))
  host.manner = 'ranges'
  const solver = await fetchTable(host.url)
  host.manner = manner
  await expect(solver.solve(STATE)).rejects.toEqual(failure('BAD_TABLE', cause))
  expect(new Set(await outcomes(solver, cube.states.slice(0, 50)))).toEqual(new Set(['BAD_TABLE']))
  host.manner = 'ranges'
  expect(await solver.solve(cube.states[60])).toBe(cube.loaded.solve(cube.states[60]))
})

test.each([
  ['damaged', async () => flipped(cube.file, cube.codesAt), /damaged.*page 0/],
  ['cut short', async () => cube.file.subarray(0, 2 ** 20), /cut short/],
  ['replaced', otherCube, /replaced/],
])('a file that is %s while open is refused, until it is put back', async (_, change, cause) => {
  const host = await serve(cube.file)
  const solver = await fetchTable(host.url)
  host.file = await change()
  await expect(solver.solve(STATE)).rejects.toEqual(failure('BAD_TABLE', cause))
  host.manner = 'no ranges'
  await expect(solver.solve(STATE)).rejects.toEqual(failure('BAD_TABLE'))
  host.file = cube.file
  expect(await solver.solve(STATE)).toBe(ANSWER)
})

test.each([
  ['a damaged head', flipped(cube.file, 100), /damaged/],
  ['a file cut short', cube.file.subarray(0, -1), /cut short/],
  ['an empty file', Buffer.alloc(0), /cut short/],
  ['a web page', Buffer.from('<!doctype html>'.repeat(2000)), /not a table.*doctype/],
])('%s is refused at once', async (_, file, cause) => {
  await expect(fetchTable((await serve(file)).url)).rejects.toEqual(failure('BAD_TABLE', cause))
})

test('a small table comes whole, with the same promises', async () => {
  const host = await serve(read('data/magic-board.packed.msgpack'))
  const solver = await fetchTable(new URL(host.url), { maxDepth: 2 })
  await expect(solver.solve('12345678', '82754631')).resolves.toBe('AC')
  await expect(bestMoves(solver, '12345678', '82754631')).resolves.toEqual(['A'])
  await expect(solver.solve('34215678')).rejects.toEqual(failure('TOO_FAR'))
  expect(host.requests).toBe(1)
})

test('maxDepth holds as for a loaded table', async () => {
  const solver = await fetchTable((await serve(cube.file)).url, { maxDepth: 2 })
  expect(await solver.distance(await solver.apply(solver.solved, 'R U'))).toBe(2)
  await expect(solver.solve(STATE)).rejects.toMatchObject({
    code: 'TOO_FAR',
    atLeast: cube.loaded.distance(STATE),
  })
})

test('what cannot take a fetched solver, or be fetched, says so', async () => {
  const solver = await fetchTable('table', inRoundTrips(cube.file).options)
  expect(() => verifyTable(solver)).toThrow(failure('BAD_ARGUMENT', /fetched/))
  expect(() => board.sample(solver)).toThrow(failure('BAD_ARGUMENT'))
  await expect(sample(solver, null)).rejects.toEqual(failure('BAD_ARGUMENT'))
  await expect(fetchTable(cube.file)).rejects.toEqual(failure('BAD_ARGUMENT', /loadTable/))
  await expect(fetchTable('table', { fetch: 1 })).rejects.toEqual(failure('BAD_ARGUMENT', /fetch/))
})
