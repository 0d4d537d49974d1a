// The `near` layout against the oracle, over whole domains, with filters from roomy to nearly full.
import { generateTable, verifyTable } from 'shortlex/generator'
import { bestMoves, check, info, loadTable, sample, scramble, solutions } from 'shortlex/table'
import { describe, expect, test } from 'vitest'
import { counting, definitionOf, failure, firstOf, forge, leastBytesOf, lrx, solverOf } from './helpers.ts'
import { everyWay, oracleOf } from './oracles.ts'
import { KINDS, randomFrom, randomPuzzle, shuffled } from './puzzles.ts'
import { questionsFor } from './questions.ts'

const nearFile = (definition, maxBytes, options = {}) =>
  generateTable(definition, { layout: 'near', maxBytes, ...options })
const nearSolver = async (definition, maxBytes, options?) =>
  loadTable(await nearFile(definition, maxBytes), options)

function outcomeOf(query) {
  try {
    return query()
  } catch (error) {
    return error.code
  }
}

describe.each(KINDS.flatMap((kind) => [0, 1, 2, 3].map((seed) => [kind, seed] as const)))(
  '%s %i',
  async (kind, seed) => {
    const definition = randomPuzzle(kind, seed)
    const oracle = oracleOf(definition)
    const paths = oracle.pathsTo(oracle.solved)
    const diameter = [...paths.values()].at(-1).length
    const separator = oracle.names.every((name) => name.length === 1) ? '' : ' '
    const least = await leastBytesOf(definition, { layout: 'near' })
    const budgets = [least + 200 + Math.ceil(paths.size / 8), least + 2000 + paths.size]
    const files = await Promise.all(budgets.map((maxBytes) => nearFile(definition, maxBytes)))
    const solvers = files.map((file) => loadTable(file, { maxDepth: diameter + 9 }))

    test('keeps to its budget, and is proved', async () => {
      for (const [at, file] of files.entries()) {
        expect(file.length).toBeLessThanOrEqual(budgets[at])
        expect(verifyTable(file).ok).toBe(true)
      }
      expect((await nearFile(definition, least)).length).toBeLessThanOrEqual(least)
      await expect(nearFile(definition, least - 1)).rejects.toThrow(
        failure('TOO_LARGE', new RegExp(`least ${least} `)),
      )
    })

    test('answers every state', () => {
      for (const solver of solvers) {
        expect([...paths].filter(([state, path]) => `${solver.path(state)}` !== `${path}`)).toEqual([])
      }
    })

    test('serves the targets that a whole table does', async () => {
      const { questions } = await questionsFor(definition)
      const solver = loadTable(files[1], { maxDepth: Math.min(diameter + 9, 22) })
      for (const { from, to, answer } of questions) {
        const outcome = outcomeOf(() => solver.path(from, to))
        // Only a chain can tell that there is no way, and not where slides are one-way.
        const mayBeFar =
          answer === null ? solver.table.space === 'arrangement' || definition.blank : answer.length > 22
        if (outcome !== 'TOO_FAR' || !mayBeFar)
          expect({ from, to, outcome }).toEqual({ from, to, outcome: answer })
      }
    })

    test('hints, lists, judges and draws', () => {
      const [solver] = solvers
      for (const state of shuffled([...paths.keys()], randomFrom(seed)).slice(0, 30)) {
        const ways = firstOf(everyWay(oracle, paths, state), 20)
        const isBest = (name) => paths.get(oracle.play(state, name))?.length === ways[0].length - 1
        expect(solver.hint(state)).toBe(ways[0][0] ?? null)
        expect(bestMoves(solver, state)).toEqual(oracle.names.filter(isBest))
        expect(firstOf(solutions(solver, state), 20)).toEqual(ways.map((way) => way.join(separator)))
        expect(check(solver, state, undefined, ways.at(-1)).verdict).toBe(
          ways.length > 1 ? 'optimal' : 'canonical',
        )
      }
      for (const depth of [0, 1, 4].filter((depth) => depth <= diameter)) {
        const states = [...paths].flatMap(([state, path]) => (path.length === depth ? [state] : []))
        expect(sample(solver, { depth, count: states.length, seed }).sort()).toEqual(states.sort())
        expect(() => sample(solver, { depth, count: states.length + 1 })).toThrow(
          failure('BAD_ARGUMENT', /no other/),
        )
      }
    })

    test('leads to the nearest of several goals', async () => {
      const goals = shuffled([...oracle.pathsFrom(oracle.solved).keys()], randomFrom(seed)).slice(0, 5)
      const ways = [paths, ...goals.map(oracle.pathsTo)]
      const solver = await nearSolver({ ...definition, goals }, budgets[0] + 300)
      const keyOf = (path) =>
        [path.length, ...path.map((name) => oracle.names.indexOf(name))].map((n) => `${n}`.padStart(3)).join()
      for (const state of paths.keys()) {
        const [best] = ways
          .flatMap((way) => (way.has(state) ? [way.get(state)] : []))
          .sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1))
        if (`${solver.path(state)}` !== `${best}`) expect(solver.path(state), state).toEqual(best)
      }
      if (solver.table.puzzle.goals) {
        expect(() => solver.solve(goals[0], oracle.solved)).toThrow(failure('BAD_TARGET'))
        expect(sample(solver, { depth: 0, count: new Set([oracle.solved, ...goals]).size })).toEqual(
          expect.arrayContaining(goals),
        )
      }
    })
  },
)

test('the smallest table there is still answers all Magic Boards of up to 9 moves', async () => {
  const board = definitionOf('magic-board')
  const [whole, near] = [await solverOf(board), await nearSolver(board, await leastBytesOf(board))]
  const states = counting(9).flatMap((depth) =>
    sample(whole, { depth, count: whole.table.depthCounts[depth] }),
  )
  expect(near.table.near.filters).toEqual([1])
  expect(states.map((state) => near.solve(state))).toEqual(states.map((state) => whole.solve(state)))
})

test.each(['pocket-cube', 'pyraminx', 'skewb', 'eight-puzzle'])(
  '%s in 16 KiB answers as its whole table does',
  async (name) => {
    const whole = await solverOf(definitionOf(name))
    const file = await generateTable(definitionOf(name), { maxBytes: 16384 })
    const near = loadTable(file)
    const { diameter } = info(whole)
    const count = Math.min(300, whole.table.depthCounts[diameter])
    const states = [
      ...sample(whole, { depth: diameter, count, seed: 1 }),
      ...sample(whole, { count: 2000, seed: 1 }),
    ]
    expect(file.length).toBeLessThanOrEqual(16384)
    expect(info(near).reach).toBeGreaterThanOrEqual(diameter)
    expect(states.map((state) => near.solve(state))).toEqual(states.map((state) => whole.solve(state)))
    const [state] = sample(near, { minDepth: diameter - 1, seed: 1, fromSolved: true })
    expect(whole.distance(whole.solved, state)).toBeGreaterThanOrEqual(diameter - 1)
    if (name !== 'eight-puzzle') expect(scramble(near, state)).toBe(scramble(whole, state))
  },
)

test.each([
  ['words', definitionOf('magic-board'), 6],
  ['slides', definitionOf('eight-puzzle'), 7],
  ['states', definitionOf('twiddle-rows'), 6],
])('draws by guessing %s are uniform', async (_, definition, depth) => {
  const whole = await solverOf(definition)
  const near = await nearSolver(definition, 3000)
  const hits = new Map(
    sample(whole, { depth, count: whole.table.depthCounts[depth] }).map((state) => [state, 0]),
  )
  for (let seed = 0; seed < 30 * whole.table.depthCounts[depth]; seed++) {
    const [state] = sample(near, { depth, seed })
    hits.set(state, hits.get(state) + 1)
  }
  const chiSquared = [...hits.values()].reduce((sum, n) => sum + (n - 30) ** 2 / 30, 0)
  expect(Math.abs(chiSquared - hits.size)).toBeLessThan(4 * Math.sqrt(2 * hits.size))
})

test('a budget gives the quickest whole table that fits, to the byte', async () => {
  const pancake = definitionOf('pancake-8')
  for (const [layout, next] of [
    ['linked', 'packed'],
    ['packed', 'depths'],
    ['depths', 'near'],
  ]) {
    const file = await generateTable(pancake, { layout })
    expect(await generateTable(pancake, { maxBytes: file.length })).toEqual(file)
    expect(loadTable(await generateTable(pancake, { maxBytes: file.length - 1 })).table.layout).toBe(next)
  }
  await expect(generateTable(pancake, { layout: 'packed', maxBytes: 9999 })).rejects.toThrow(
    failure('TOO_LARGE', /at least \d+/),
  )
  await expect(generateTable(pancake, { layout: 'near' })).rejects.toThrow(
    failure('BAD_ARGUMENT', /maxBytes/),
  )
  await expect(generateTable(definitionOf('rubiks-cube'))).rejects.toThrow(
    failure('TOO_LARGE', /maxBytes.*--max-bytes/),
  )
})

test('the least budget may be that of a whole table', async () => {
  const least = await leastBytesOf(lrx(3))
  expect(loadTable(await generateTable(lrx(3), { maxBytes: least })).table.layout).toBe('packed')
  await expect(generateTable(lrx(3), { maxBytes: least - 1 })).rejects.toThrow(failure('TOO_LARGE'))
})

describe('a 3x3x3', async () => {
  const file = await generateTable(definitionOf('rubiks-cube'), { maxBytes: 2 ** 21, threads: 2 })
  const cube = loadTable(file)
  const scrambled = (moves) => cube.apply(cube.solved, moves)

  test('is solved near solved, and to any target', () => {
    expect(file.length).toBeLessThanOrEqual(2 ** 21)
    expect([...solutions(cube, scrambled("R U R' U R U2 R'"))]).toEqual(["R U2 R' U' R U' R'"])
    expect([...solutions(cube, scrambled('U D F'))]).toEqual(["F' D' U'", "F' U' D'"])
    const far = scrambled("R2 D' B F2 L U' B2 R D2 F' L2 U B' R' D F U2 L'")
    expect(cube.solve(far, cube.apply(far, "L B2 U' F"))).toBe("L B2 U' F")
  })

  test('is too far when fully scrambled, and out of reach with a flipped edge', () => {
    const far = scrambled("R2 D' B F2 L U' B2 R D2 F' L2 U B' R' D F U2 L'")
    const atLeast = expect.toBeOneOf([1, 2].map((more) => info(cube).reach + more))
    expect(() => cube.solve(far)).toThrow(expect.objectContaining({ code: 'TOO_FAR', atLeast }))
    expect(cube.solve([...cube.solved].with(7, 'F').with(19, 'U'))).toBeNull()
  })

  test('has the same bytes on one thread, shows progress and can be stopped', async () => {
    const reports = []
    const options = { maxBytes: 2 ** 21, threads: 1 }
    const alone = await generateTable(definitionOf('rubiks-cube'), {
      ...options,
      onProgress: (report) => reports.push(report),
    })
    expect(Buffer.compare(alone, file)).toBe(0)
    expect(reports.slice(0, 4).map(({ states }) => states)).toEqual([1, 19, 262, 3502])
    const stop = new AbortController()
    const stopped = generateTable(definitionOf('rubiks-cube'), {
      ...options,
      signal: stop.signal,
      onProgress: () => stop.abort('enough'),
    })
    await expect(stopped).rejects.toBe('enough')
  })
})

test('more pieces than any chain or index holds', async () => {
  const pairs = { pieces: 200, moves: { a: '(1 2 3)', b: `(${counting(199).map((at) => at + 1)})` } }
  const twisted = { twists: 2, moves: { ...lrx(120).moves, X: counting(120).with(0, -2).with(1, 1) } }
  for (const definition of [lrx(200), pairs, twisted]) {
    const solver = await nearSolver(definition, 20_000)
    const [state] = sample(solver, { depth: 9, seed: 1 })
    expect(solver.path(state)).toHaveLength(9)
    expect(solver.apply(state, solver.path(state))).toBe(solver.solved)
    const [move] = Object.keys(definition.moves)
    expect(solver.path(state, solver.apply(state, [move]))).toEqual([move])
  }
})

test('the least budget leaves room for a filter that tells the goals from other states', async () => {
  const definition = { ...lrx(9), goals: sample(await solverOf(lrx(9)), { count: 500, seed: 1 }) }
  const { codes } = (await nearSolver(definition, await leastBytesOf(definition, { layout: 'near' }))).table
  expect(codes.filter((byte) => byte === 255).length).toBeLessThan(codes.length / 10)
})

test('a query has fewer steps where each shifts many pieces', async () => {
  const heavy = await nearSolver(lrx(200), 20_000)
  expect(heavy.table.near.steps.at(-1)).toBeLessThan(2 ** 22)
  const far = heavy.apply(heavy.solved, 'XL'.repeat(40))
  expect(() => heavy.solve(far)).toThrow(expect.objectContaining({ code: 'TOO_FAR', atLeast: 47 }))
})

test.each(['linked', 'packed', 'depths', 'near'])(
  'with %s, an answer past maxDepth is too far',
  async (layout) => {
    const solver = loadTable(await generateTable(lrx(5), { layout, maxBytes: 5000 }), { maxDepth: 3 })
    const [three, four] = ['LXL', 'LXLX'].map((moves) => solver.apply(solver.solved, moves))
    expect(solver.distance(three)).toBe(3)
    expect(bestMoves(solver, three)).toContain(solver.hint(three))
    for (const query of [
      solver.solve,
      solver.path,
      solver.distance,
      solver.hint,
      (state) => bestMoves(solver, state),
    ]) {
      expect(() => query(four)).toThrow(expect.objectContaining({ code: 'TOO_FAR', atLeast: 4 }))
    }
  },
)

describe('a forged table', async () => {
  const file = await nearFile(definitionOf('magic-board'), 2000)

  test('with a bit of a filter cleared, fails its proof or is still right', () => {
    const { codes, near } = loadTable(file).table
    const paths = [
      ...oracleOf({ moves: { A: '8 7 6 5 4 3 2 1', B: '4 1 2 3 6 7 8 5', C: '1 7 2 4 5 3 6 8' } }).pathsTo(
        '12345678',
      ),
    ]
    const held = paths.filter(([, path]) => path.length <= near.filters.length)
    const isSet = (bit) => (codes[bit >> 3] >> (bit & 7)) & 1
    const bits = shuffled([...Array(8 * codes.length).keys()].filter(isSet), randomFrom(1)).slice(0, 20)
    const problems = bits.flatMap((bit) => {
      const solver = loadTable(
        forge(file, ({ codes }) => codes.set([codes[bit >> 3] ^ (1 << (bit & 7))], bit >> 3)),
      )
      const { ok, problem } = verifyTable(solver)
      if (ok) expect(held.filter(([state, path]) => solver.solve(state) !== path.join(''))).toEqual([])
      return problem ?? []
    })
    expect(problems.length).toBeGreaterThan(10)
    for (const problem of problems) expect(problem).toMatch(/filter of depth \d+ misses \d{8}/)
  })

  test('fails its proof if its automaton drops a word', () => {
    expect(verifyTable(forge(file, ({ near }) => near.automaton[1].fill(0))).problem).toMatch(/automaton/)
  })

  test.each([
    ['a filter too many', ({ near }) => near.filters.push(1)],
    ['an edge to no node', ({ near }) => near.automaton[0].fill(9999)],
    ['no steps', ({ near }) => near.steps.splice(0)],
    ['a goal that is no state', ({ puzzle }) => Object.assign(puzzle, { goals: ['123'] })],
    ['no near', (table) => delete table.near],
    ['another layout', (table) => Object.assign(table, { layout: 'packed' })],
    ['an older version', (table) => Object.assign(table, { version: 2 })],
  ])('is refused with %s', (_, edit) =>
    expect(() => loadTable(forge(file, edit))).toThrow(failure('BAD_TABLE')),
  )
})
